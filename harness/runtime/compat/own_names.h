/* Frees names that Linux's C library takes and Windows leaves to the student. */
#pragma once

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define random labgrade_random
#define index labgrade_index
#define select labgrade_select
#define gamma labgrade_gamma
#define y0 labgrade_y0
#define y1 labgrade_y1

#ifndef __cplusplus
#define getline labgrade_getline
#endif

/* A key press is a typed line: its first character, or Enter if it is empty. */
#pragma once

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
long labgrade_read(int file, void* buffer, size_t size) __asm__("read");
int labgrade_usleep(unsigned microseconds) __asm__("usleep");
#ifdef __cplusplus
}
#endif

/* Like the real one, it does not see what is left in stdin's buffer. */
static inline int getch(void) {
#ifdef LABGRADE_EVERY_KEY
    char line[1];
#else
    char line[256];
#endif
    fflush(stdout);
    if (labgrade_read(0, line, sizeof line) <= 0) return EOF;
    return line[0] == '\n' ? '\r' : line[0];
}

#ifdef LABGRADE_OWN_CLRSCR
#define clrscr() ((void)fputs("\033[H", stdout))
#else
static inline void clrscr(void) { fputs("\033[H", stdout); }
#endif

#define _getch getch
#define getche getch
#define _getche getch
#define kbhit() 1
#define _kbhit() 1
#define cprintf printf
#define textcolor(colour) ((void)0)
#define textbackground(colour) ((void)0)

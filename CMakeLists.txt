cmake_minimum_required(VERSION 3.22)
project(labgrade VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(LABGRADE_WERROR "Treat warnings as errors" OFF)
option(LABGRADE_TESTS "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE)
  # As fast in use as -O2, since the time goes to compilers and students' programs, and quicker to build.
  add_compile_options(-O1)
endif()
# Structs here have defaults for the members that an initialiser leaves out.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  # False alarms, for `list.rbegin()[1]` and for comparisons of a std::optional.
  add_compile_options(-Wno-dangling-reference -Wno-maybe-uninitialized)
endif()
if(LABGRADE_WERROR)
  add_compile_options(-Werror)
endif()

include(cmake/Dependencies.cmake)
add_subdirectory(harness)
include(cmake/Install.cmake)

if(LABGRADE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

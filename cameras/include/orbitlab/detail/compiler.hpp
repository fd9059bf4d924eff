// What the library asks of the compiler, in words that every compiler accepts.
#pragma once

// MSVC's __cplusplus is that of 1997, unless it is told otherwise.
#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#error "orbitlab needs C++20. The rotation laws in orbitlab/maths/ need only C++17."
#endif

// NOINLINE keeps one copy of a function. COLD also has it compiled for size, not speed. FLATTEN
// inlines all that a function calls, and ALWAYS_INLINE the function itself.
#if defined(__GNUC__) || defined(__clang__)
#define ORBITLAB_DETAIL_NOINLINE [[gnu::noinline]]
#define ORBITLAB_DETAIL_COLD [[gnu::noinline, gnu::cold]]
#define ORBITLAB_DETAIL_FLATTEN [[gnu::flatten]]
#define ORBITLAB_DETAIL_ALWAYS_INLINE [[gnu::always_inline]]
#else
#define ORBITLAB_DETAIL_NOINLINE
#define ORBITLAB_DETAIL_COLD
#define ORBITLAB_DETAIL_FLATTEN
#define ORBITLAB_DETAIL_ALWAYS_INLINE
#endif

// What the library asks of the compiler, in words that every compiler accepts.
#pragma once

// MSVC's __cplusplus is that of 1997, unless it is told otherwise.
#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#error "orbitlab needs C++20. The rotation laws in orbitlab/maths/ need only C++17."
#endif

// FLATTEN inlines all that a function calls, down to the functions that are marked NOINLINE. The
// two make a rotate move and its view matrix one piece of code each. ALWAYS_INLINE inlines the
// function itself.
#if defined(__GNUC__) || defined(__clang__)
#define ORBITLAB_DETAIL_NOINLINE [[gnu::noinline]]
#define ORBITLAB_DETAIL_FLATTEN [[gnu::flatten]]
#define ORBITLAB_DETAIL_ALWAYS_INLINE [[gnu::always_inline]]
#else
#define ORBITLAB_DETAIL_NOINLINE
#define ORBITLAB_DETAIL_FLATTEN
#define ORBITLAB_DETAIL_ALWAYS_INLINE
#endif

// GCC compiles what lies between these two for size. They go round code that a plain rotate drag
// does not run, into which it would otherwise inline 20 kB of vector arithmetic and strings.
// `gnu::cold` would spread to a user's main loop. Before GCC 12, `optimize` dropped other flags.
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 12 && defined(__OPTIMIZE__)
#define ORBITLAB_DETAIL_BEGIN_COLD _Pragma("GCC push_options") _Pragma("GCC optimize(\"Os\")")
#define ORBITLAB_DETAIL_END_COLD _Pragma("GCC pop_options")
#else
#define ORBITLAB_DETAIL_BEGIN_COLD
#define ORBITLAB_DETAIL_END_COLD
#endif

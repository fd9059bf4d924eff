// What the library asks of the compiler, in words that every compiler accepts.
#pragma once

// MSVC's __cplusplus is that of 1997, unless it is told otherwise.
#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#error "orbitlab needs C++20. The rotation laws in orbitlab/maths/ need only C++17."
#endif

// NOINLINE keeps one copy of a function. FLATTEN inlines all that a function calls, and
// ALWAYS_INLINE the function itself.
#if defined(__GNUC__) || defined(__clang__)
#define ORBITLAB_DETAIL_NOINLINE [[gnu::noinline]]
#define ORBITLAB_DETAIL_FLATTEN [[gnu::flatten]]
#define ORBITLAB_DETAIL_ALWAYS_INLINE [[gnu::always_inline]]
#else
#define ORBITLAB_DETAIL_NOINLINE
#define ORBITLAB_DETAIL_FLATTEN
#define ORBITLAB_DETAIL_ALWAYS_INLINE
#endif

// For what runs rarely: one copy, compiled for size. `gnu::cold` would do that too, but it spreads
// to the callers, and so to a user's main loop. Before GCC 12, `optimize` dropped other flags.
#if defined(__clang__)
#define ORBITLAB_DETAIL_COLD [[gnu::noinline, clang::minsize]]
#elif defined(__GNUC__) && __GNUC__ >= 12 && defined(__OPTIMIZE__)
#define ORBITLAB_DETAIL_COLD [[gnu::noinline, gnu::optimize("Os")]]
#else
#define ORBITLAB_DETAIL_COLD
#endif

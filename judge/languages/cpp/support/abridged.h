// The standard library without the parts that slow every compile and that few solutions use.
//
// The templates that a header's own functions call are instantiated at the end of each compile, even if the header
// is precompiled. A part is left out by its include guard, so a source can still include it. One that needs it
// and does not is compiled again with the whole library: abridged.go has the names to look for.
#include <bits/c++config.h>

#pragma push_macro("_GLIBCXX_USE_C99_WCHAR")
#undef _GLIBCXX_USE_C99_WCHAR
#define _GLIBCXX_ANY
#define _GLIBCXX_ATOMIC
#define _GLIBCXX_BARRIER
#define _GLIBCXX_BITS_SPECFUN_H
#define _GLIBCXX_CONDITION_VARIABLE
#define _GLIBCXX_FILESYSTEM
#define _GLIBCXX_FUTURE
#define _GLIBCXX_LATCH
#define _GLIBCXX_MEMORY_RESOURCE
#define _GLIBCXX_MUTEX
#define _GLIBCXX_REGEX
#define _GLIBCXX_SEMAPHORE
#define _GLIBCXX_SHARED_MUTEX
#define _GLIBCXX_STDATOMIC_H
#define _GLIBCXX_STOP_TOKEN
#define _GLIBCXX_SYNCSTREAM
#define _GLIBCXX_THREAD
#define _GLIBCXX_VALARRAY

#include <bits/stdc++.h>
#include <cassert> // as in standard.h
// These come with parts that are left out.
#include <semaphore.h>
#include <sys/time.h>

#pragma pop_macro("_GLIBCXX_USE_C99_WCHAR")
#undef _GLIBCXX_ANY
#undef _GLIBCXX_ATOMIC
#undef _GLIBCXX_BARRIER
#undef _GLIBCXX_BITS_SPECFUN_H
#undef _GLIBCXX_CONDITION_VARIABLE
#undef _GLIBCXX_FILESYSTEM
#undef _GLIBCXX_FUTURE
#undef _GLIBCXX_LATCH
#undef _GLIBCXX_MEMORY_RESOURCE
#undef _GLIBCXX_MUTEX
#undef _GLIBCXX_REGEX
#undef _GLIBCXX_SEMAPHORE
#undef _GLIBCXX_SHARED_MUTEX
#undef _GLIBCXX_STDATOMIC_H
#undef _GLIBCXX_STOP_TOKEN
#undef _GLIBCXX_SYNCSTREAM
#undef _GLIBCXX_THREAD
#undef _GLIBCXX_VALARRAY

#include "rehearsal.h"

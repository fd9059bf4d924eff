// Opens each public header, and epilogue.hpp closes it. In between, the macros that Windows and
// Unreal define under everyday names are set aside, for our code and for the headers that we take.

#include "orbitlab/detail/compiler.hpp"

// GLM undefines min and max for good when it is first included, and a program may count on that.
#include <glm/common.hpp>

#pragma push_macro("check")
#pragma push_macro("far")
#pragma push_macro("max")
#pragma push_macro("min")
#pragma push_macro("near")
#undef check
#undef far
#undef max
#undef min
#undef near

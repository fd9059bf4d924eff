// Gives back the macros that prologue.hpp set aside.

#pragma pop_macro("check")
#pragma pop_macro("far")
#pragma pop_macro("max")
#pragma pop_macro("min")
#pragma pop_macro("near")

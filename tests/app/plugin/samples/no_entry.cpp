// A shared library that is no plug-in.
extern "C" int some_other_function() { return 0; }

/* Makes a program pass on whatever it prints at once. */
#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
static const bool wallbreak_is_unbuffered = (setvbuf(stdout, NULL, _IONBF, 0), std::cout << std::unitbuf, true);
#else
__attribute__((constructor)) static void wallbreak_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
#endif

// Unties the streams before the program starts.
#include <iostream>
static const bool wallbreak_untied = (std::ios::sync_with_stdio(false), std::cin.tie(nullptr), true);

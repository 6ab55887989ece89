// What every source that uses GoogleTest gets first.
#include <gtest/gtest.h>

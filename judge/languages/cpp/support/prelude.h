// What every C++ solution to a function problem gets without asking, after the standard library.
#include "values.h"

struct ListNode;
template <> inline constexpr bool gavel_is_list<ListNode *> = true;

using namespace std;

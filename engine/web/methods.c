/* A quick way to call the page, for the thousand shapes of a frame. Left to read Lua's stack, the
 * page would call back for every number. */
#include "methods.h"

#include <math.h>

enum { MOST_NUMBERS = 12, MOST_LISTED = 1 << 16, NO_LIST = -1 };

/* A nil is given as NaN. */
void call_page_with(int function, const double *numbers, int count, const double *list, int length);

static double listed[MOST_LISTED];

static int copy_list(lua_State *L, int index) {
  lua_Unsigned length = lua_rawlen(L, index);
  luaL_argcheck(L, length <= MOST_LISTED, index, "too many points");
  for (int i = 0; i < (int)length; i++) {
    lua_rawgeti(L, index, i + 1);
    listed[i] = lua_tonumber(L, -1);
    lua_pop(L, 1);
  }
  return (int)length;
}

static int call_method(lua_State *L) {
  int first = 2; /* after self */
  int length = NO_LIST;
  if (lua_istable(L, first)) length = copy_list(L, first++);
  int count = lua_gettop(L) - first + 1;
  luaL_argcheck(L, count <= MOST_NUMBERS, first + MOST_NUMBERS, "too many arguments");
  double numbers[MOST_NUMBERS];
  for (int i = 0; i < count; i++) numbers[i] = luaL_optnumber(L, first + i, NAN);
  call_page_with((int)lua_tointeger(L, lua_upvalueindex(1)), numbers, count, listed, length);
  return 0;
}

int as_method(lua_State *L) {
  bool is_lent = lua_iscfunction(L, 1) && lua_getupvalue(L, 1, 1) && lua_isinteger(L, -1);
  luaL_argexpected(L, is_lent, 1, "one of the page's functions");
  lua_pushcclosure(L, call_method, 1);
  return 1;
}

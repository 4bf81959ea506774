/* A worker has no signals, so a hook watches the clock. If the opponent is stuck where no hook
 * runs, the page ends its worker. */
#include <emscripten.h>
#include <math.h>

#include "host/common/common.h"

enum { INSTRUCTIONS_BETWEEN_LOOKS = 100000 };

/* Seconds. A longer gap between looks is a sleeping phone, and is not held against the opponent. */
#define LONGEST_GAP 1.0

static double seconds_left = INFINITY, last_look;

static void look(lua_State *thread, lua_Debug *unused) {
  double now = emscripten_get_now() / 1000;
  seconds_left -= fmin(now - last_look, LONGEST_GAP);
  last_look = now;
  if (seconds_left < 0) give_up(thread, unused);
}

static int set_deadline(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTHREAD);
  seconds_left = luaL_checknumber(L, 2);
  last_look = emscripten_get_now() / 1000;
  lua_sethook(lua_tothread(L, 1), look, LUA_MASKCOUNT, INSTRUCTIONS_BETWEEN_LOOKS);
  return 0;
}

static int clear_deadline(lua_State *L) {
  (void)L;
  seconds_left = INFINITY;
  return 0;
}

/* A worker cannot outlive its page, so there is no parent to watch. */
static int start(lua_State *L) {
  (void)L;
  return 0;
}

const luaL_Reg DEADLINE_FUNCTIONS[] = {{"start", start},
                                       {"setDeadline", set_deadline},
                                       {"clearDeadline", clear_deadline},
                                       {NULL, NULL}};

#include "api.h"
#include "convert.h"

void push_type(lua_State *L, const char *name, const luaL_Reg methods[]) {
  luaL_newmetatable(L, name);
  set_string(L, "__metatable", name);
  lua_newtable(L);
  luaL_setfuncs(L, methods, 0);
  lua_setfield(L, -2, "__index");
}

static int do_nothing(lua_State *L) {
  (void)L;
  return 0;
}

void let_hook_run(lua_State *L) {
  lua_pushcfunction(L, do_nothing);
  lua_call(L, 0, 0);
}

static void push_dimensions(lua_State *L) {
  lua_newtable(L);
  set_number(L, "stoneRadius", HL_RADIUS);
  set_number(L, "houseRadius", HL_HOUSE_RADIUS);
  set_number(L, "eightFootRadius", HL_EIGHT_FOOT_RADIUS);
  set_number(L, "fourFootRadius", HL_FOUR_FOOT_RADIUS);
  set_number(L, "buttonRadius", HL_BUTTON_RADIUS);
  set_number(L, "hogLine", HL_HOG_LINE);
  set_number(L, "backLine", HL_BACK_LINE);
  set_number(L, "sideLine", HL_SIDE_LINE);
  set_number(L, "topSpeed", HL_TOP_SPEED);
  set_number(L, "widestBroom", HL_WIDEST_BROOM);
  set_integer(L, "maxStones", HOGLINE_MAX_STONES);
}

/* Adds functions to the table on top. Their upvalues are the first two stack slots. */
static void add_functions(lua_State *L, const luaL_Reg functions[]) {
  lua_pushvalue(L, 1);
  lua_pushvalue(L, 2);
  luaL_setfuncs(L, functions, 2);
}

/* bind(presets, defaultIce): the presets live in Lua, so Lua hands them over. */
static int bind(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  lua_settop(L, 2);
  lua_newtable(L);
  add_functions(L, ICE_FUNCTIONS);
  add_functions(L, SHOT_FUNCTIONS);
  add_functions(L, BATCH_FUNCTIONS);
  add_functions(L, ODDS_FUNCTIONS);
  add_functions(L, PACK_FUNCTIONS);
  add_functions(L, SHEET_FUNCTIONS);
  add_functions(L, SCORE_FUNCTIONS);
  add_functions(L, JUDGE_FUNCTIONS);
  push_dimensions(L);
  lua_setfield(L, -2, "SHEET");
  return 1;
}

enum { MOST_NAMES = 40 };

/* Reads the list at 2, and leaves its names on the stack. */
static void read_names(lua_State *L, const char *names[]) {
  luaL_checkstack(L, MOST_NAMES + LUA_MINSTACK, NULL);
  luaL_checktype(L, 2, LUA_TTABLE);
  for (int i = 0; i < MOST_NAMES && lua_rawgeti(L, 2, i + 1) == LUA_TSTRING; i++)
    names[i] = lua_tostring(L, -1);
}

/* checkOptions(options, names), so that the Lua half spots a misspelling as the C half does. */
static int check_options(lua_State *L) {
  const char *names[MOST_NAMES + 1] = {NULL};
  read_names(L, names);
  check_keys(L, arg_at(1, "options"), "option", names);
  return 0;
}

/* describeUnknown(key, names), for a caller that words its own error. */
static int describe_unknown_key(lua_State *L) {
  const char *names[MOST_NAMES + 1] = {NULL};
  read_names(L, names);
  describe_unknown(L, 1, names);
  return 1;
}

int luaopen_hogline_core(lua_State *L) {
  register_ice_type(L);
  register_results_type(L);
  register_odds_type(L);
  register_pack_type(L);
  register_sheet_type(L);
  register_network_type(L);
  lua_newtable(L);
  lua_pushcfunction(L, bind);
  lua_setfield(L, -2, "bind");
  lua_pushcfunction(L, check_options);
  lua_setfield(L, -2, "checkOptions");
  lua_pushcfunction(L, describe_unknown_key);
  lua_setfield(L, -2, "describeUnknown");
  push_knob_ranges(L);
  lua_setfield(L, -2, "knobRanges");
  set_string(L, "version", HOGLINE_VERSION);
  return 1;
}

#include "convert.h"

Names UNIT_NAMES = {"seconds", "metres", NULL};

static void check_window(lua_State *L, Arg window, double edges[2]) {
  check_table(L, window, "{ 0, 3.4 }");
  for (int i = 0; i < 2; i++) {
    edges[i] = lua_geti(L, window.index, i + 1) == LUA_TNUMBER ? lua_tonumber(L, -1) : NAN;
    if (!(edges[i] >= (i ? edges[0] : 0)))
      fail(L, window, NULL, "must be { from, to } with 0 <= from <= to, but `%s` is %s",
           i ? "to" : "from", describe(L, -1));
    lua_pop(L, 1);
  }
  if (lua_rawlen(L, window.index) > 2)
    fail(L, window, NULL, "must be { from, to }, but has more items");
}

static HlPlan push_windows(lua_State *L, Arg windows) {
  int count = check_list(L, windows, MOST_WINDOWS, "unit");
  HlUnit unit = has_field(L, windows, "unit") ? (HlUnit)check_choice(L, windows, "unit", UNIT_NAMES)
                                              : HL_SECONDS;
  double(*edges)[2] = lua_newuserdatauv(L, (size_t)count * sizeof *edges, 0);
  for (int i = 0; i < count; i++) {
    check_window(L, push_item(L, windows, i + 1), edges[i]);
    lua_pop(L, 1);
  }
  return (HlPlan){(double *)edges, hl_merge_windows((double *)edges, 2 * count), unit};
}

HlPlan push_plan(lua_State *L, Arg owner) {
  HlPlan plan = {0};
  if (!has_field(L, owner, "sweep")) {
    if (lua_istable(L, owner.index)) check_not_misspelt(L, owner, "sweep");
    lua_pushnil(L);
    return plan;
  }
  int type = lua_getfield(L, owner.index, "sweep"), sweep = lua_gettop(L);
  if (type == LUA_TFUNCTION) return plan;
  if (type != LUA_TTABLE)
    fail(L, owner, "sweep", "must be windows like { { 0, 3.4 } } or a function, got %s",
         describe(L, sweep));
  const char *name =
      lua_pushfstring(L, owner.item > 0 ? "%s[%I].sweep" : "%s.sweep", owner.name, owner.item);
  plan = push_windows(L, arg_at(sweep, name));
  lua_replace(L, sweep);
  lua_settop(L, sweep);
  return plan;
}

double check_turn(lua_State *L, Arg owner) {
  return check_integer(L, owner, "turn", (Range){-1, 1});
}

HlShot check_shot(lua_State *L, Arg shot, const HlIce *ice, const HlLayout *layout) {
  check_table(L, shot, "{ team = \"red\", speed = 2.5, broom = -0.8, turn = 1 }");
  HlShot read = {.team = (HlTeam)check_choice(L, shot, "team", TEAM_NAMES)};
  read.speed = check_number(L, shot, "speed", SPEED_RANGE);
  read.broom = check_number(L, shot, "broom", (Range){-HL_WIDEST_BROOM, HL_WIDEST_BROOM});
  read.turn = check_turn(L, shot);
  read.id = has_field(L, shot, "id") ? check_integer(L, shot, "id", ID_RANGE) : hl_next_id(layout);
  check_room_for(L, shot, layout, (HlStone){hl_release_point(ice), read.id, read.team});
  return read;
}

const HlIce *push_ice_option(lua_State *L, Arg options) {
  if (has_field(L, options, "ice"))
    lua_getfield(L, options.index, "ice");
  else
    lua_pushvalue(L, DEFAULT_ICE_INDEX);
  const HlIce *ice = luaL_testudata(L, -1, ICE_TYPE);
  if (!ice) fail(L, options, "ice", "must be an ice made by hogline.ice, got %s", describe(L, -1));
  return ice;
}

HlRules check_rules(lua_State *L, Arg options) {
  static Names HOG_RULES = {"standard", "strict", NULL};
  HlRules rules = {.lines = !has_field(L, options, "lines") || check_boolean(L, options, "lines")};
  rules.strict_hog =
      has_field(L, options, "hog") && check_choice(L, options, "hog", HOG_RULES) == 1;
  return rules;
}

HlSet check_protect(lua_State *L, Arg options, const HlLayout *layout) {
  if (!has_field(L, options, "protect")) return 0;
  lua_getfield(L, options.index, "protect");
  Arg ids = arg_at(lua_gettop(L), "options.protect");
  HlSet stones = 0;
  for (int i = check_list(L, ids, HL_MAX_STONES, NULL); i >= 1; i--) {
    Arg item = push_item(L, ids, i);
    int id = check_integer(L, item, NULL, ID_RANGE), index = hl_find_stone(layout, id);
    if (index < 0) fail(L, item, NULL, "must be the id of a stone in play, got %d", id);
    stones |= hl_only(index);
    lua_pop(L, 1);
  }
  lua_pop(L, 1);
  return stones;
}

void push_setup(lua_State *L, Arg stones, Arg options, HlSetup *setup) {
  setup->ice = push_ice_option(L, options);
  setup->rules = check_rules(L, options);
  check_layout(L, stones, setup->rules, &setup->layout);
  setup->protected_stones = check_protect(L, options, &setup->layout);
}

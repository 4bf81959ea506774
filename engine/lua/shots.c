#include "convert.h"

double check_turn(lua_State *L, Arg owner) {
  return check_integer(L, owner, "turn", (Range){-1, 1});
}

HlShot check_shot(lua_State *L, Arg shot, const HoglineIce *ice, const HlLayout *layout) {
  check_table(L, shot, "{ team = \"red\", speed = 2.5, broom = -0.8, turn = 1 }");
  HlShot read = {.team = (HoglineTeam)check_choice(L, shot, "team", TEAM_NAMES)};
  read.speed = check_number(L, shot, "speed", HL_SPEEDS);
  read.broom = check_number(L, shot, "broom", HL_BROOMS);
  read.turn = check_turn(L, shot);
  read.id = has_field(L, shot, "id") ? check_integer(L, shot, "id", ID_RANGE) : hl_next_id(layout);
  check_room_for(L, shot, layout, (HlStone){hl_release_point(ice), read.id, read.team});
  return read;
}

const HoglineIce *check_ice(lua_State *L, Arg arg) {
  const HoglineIce *ice =
      luaL_testudata(L, lua_isnil(L, arg.index) ? DEFAULT_ICE_INDEX : arg.index, ICE_TYPE);
  if (!ice)
    fail(L, arg, NULL, "must be an ice made by hogline.ice, got %s", describe(L, arg.index));
  return ice;
}

const HoglineIce *push_ice_option(lua_State *L, Arg options) {
  if (has_field(L, options, "ice")) return check_ice(L, push_field(L, &options, "ice"));
  lua_pushvalue(L, DEFAULT_ICE_INDEX);
  return lua_touserdata(L, -1);
}

HlRules check_rules(lua_State *L, Arg options) {
  static Names HOG_RULES = {"standard", "strict", NULL};
  HlRules rules = {.lines = !has_field(L, options, "lines") || check_boolean(L, options, "lines")};
  rules.strict_hog =
      has_field(L, options, "hog") && check_choice(L, options, "hog", HOG_RULES) == 1;
  return rules;
}

HlSet check_ids(lua_State *L, Arg options, const char *field, const HlLayout *layout) {
  if (!has_field(L, options, field)) return 0;
  Arg ids = push_field(L, &options, field);
  HlSet stones = 0;
  for (int i = check_list(L, ids, HOGLINE_MAX_STONES, NULL); i >= 1; i--) {
    Arg item = push_item(L, &ids, i);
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
  setup->protected_stones = check_ids(L, options, "protect", &setup->layout);
  setup->no_tick = check_ids(L, options, "noTick", &setup->layout);
}

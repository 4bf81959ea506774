/* hogline.simulateShot and hogline.aim. */
#include "api.h"
#include "physics/shot/aim.h"
#include "playback.h"

static int simulate_shot(lua_State *L) {
  static Names OPTIONS = {"ice", "path", "lines", "hog", "protect", "noTick", NULL};
  lua_settop(L, 3);
  Arg shot_arg = arg_at(2, "shot"), options = arg_at(3, "options");
  check_keys(L, options, "option", OPTIONS);
  HlSetup setup;
  push_setup(L, arg_at(1, "stones"), options, &setup);
  hl_ease_apart(&setup.layout, setup.rules.lines);
  HlShot shot = check_shot(L, shot_arg, setup.ice, &setup.layout);
  push_shot_plan(L, shot_arg, setup.ice, &shot);
  lua_newtable(L);
  lua_newtable(L);
  int top = lua_gettop(L);

  Play play;
  play.asked = 0;
  hl_set_up(&play.sheet, &setup);
  hl_sheet_deliver(&play.sheet, &shot);
  push_outcome(L, &play, (PlayLog){.plan = top - 2, .events = top - 1, .sweeps = top}, options);
  return 2;
}

static void copy_field(lua_State *L, Arg from, const char *field) {
  lua_getfield(L, from.index, field);
  lua_setfield(L, -2, field);
}

static int aim(lua_State *L) {
  static Names OPTIONS = {"ice", "turn", "speed", "team", "sweep", "lines", NULL};
  lua_settop(L, 2);
  Arg options = arg_at(2, "options");
  HlVec target = check_position(L, arg_at(1, "target"));
  check_table(L, options, "{ turn = 1 }");
  check_keys(L, options, "option", OPTIONS);
  if (has_field(L, options, "team")) check_choice(L, options, "team", TEAM_NAMES);
  const HoglineIce *ice = push_ice_option(L, options);
  HlShot shot = {.turn = check_turn(L, options)};
  shot.speed = optional_number(L, options, "speed", HL_SPEEDS, NAN);
  shot.plan = push_plan(L, options, "aim");
  if (lua_isfunction(L, -1))
    fail(L, options, "sweep", "must be windows like { { 0, 3.4 } }: aim takes no function");

  HlAimResult result = (isnan(shot.speed) ? hl_aim_to_stop : hl_aim_through)(
      ice, target, check_rules(L, options).lines, &shot);
  if (result != HL_AIMED) {
    lua_pushnil(L);
    lua_pushstring(L, HL_AIM_FAILURES[result]);
    return 2;
  }
  lua_createtable(L, 0, 5);
  set_number(L, "speed", shot.speed);
  set_number(L, "broom", shot.broom);
  set_integer(L, "turn", (lua_Integer)shot.turn);
  copy_field(L, options, "team");
  copy_field(L, options, "sweep");
  return 1;
}

const luaL_Reg SHOT_FUNCTIONS[] = {{"simulateShot", simulate_shot}, {"aim", aim}, {NULL, NULL}};

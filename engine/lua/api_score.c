/* Counting and measuring. These take any stones, on the sheet or off it. */
#include "api.h"
#include "convert.h"
#include "physics/judge/count.h"
#include "physics/judge/score.h"

static int score_end(lua_State *L) {
  HlLayout layout;
  check_house(L, arg_at(1, "stones"), &layout);
  HoglineStone stones[HOGLINE_MAX_STONES];
  hl_write_layout(&layout, stones);
  int points = 0;
  check_status(L, hogline_score(stones, layout.count, HOGLINE_RED, &points));
  lua_pushstring(L, points == 0 ? NULL : TEAM_NAMES[points > 0 ? HOGLINE_RED : HOGLINE_YELLOW]);
  lua_pushinteger(L, points > 0 ? points : -points);
  return 2;
}

static int shot_order(lua_State *L) {
  HlLayout layout;
  check_house(L, arg_at(1, "stones"), &layout);
  int order[HOGLINE_MAX_STONES], count = hl_shot_order(&layout, order);
  lua_createtable(L, count, 0);
  for (int i = 0; i < count; i++) {
    lua_geti(L, 1, order[i] + 1);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

static int in_house(lua_State *L) {
  lua_pushboolean(L, hl_in_house(check_position(L, arg_at(1, "stone"))));
  return 1;
}

static int distance_from_tee(lua_State *L) {
  lua_pushnumber(L, hl_length(check_position(L, arg_at(1, "stone"))));
  return 1;
}

const luaL_Reg SCORE_FUNCTIONS[] = {{"scoreEnd", score_end},
                                    {"shotOrder", shot_order},
                                    {"inHouse", in_house},
                                    {"distanceFromTee", distance_from_tee},
                                    {NULL, NULL}};

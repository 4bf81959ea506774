#include "convert.h"
#include "physics/shot/contact.h"

Names TEAM_NAMES = {"red", "yellow", NULL};

HlVec check_position(lua_State *L, Arg stone) {
  check_table(L, stone, "{ x = 0, y = 0 }");
  double x = check_number(L, stone, "x", HL_ANYWHERE);
  return (HlVec){x, check_number(L, stone, "y", HL_ANYWHERE)};
}

static void check_on_sheet(lua_State *L, Arg stone, HlVec position) {
  if (position.x < HL_FAR_END || position.x >= HL_BACK_LIMIT)
    fail(L, stone, "x", "is off the sheet: it must be from %f to under %f, got %f", HL_FAR_END,
         HL_BACK_LIMIT, position.x);
  if (fabs(position.y) >= HL_SIDE_LIMIT)
    fail(L, stone, "y", "is off the sheet: it must be between %f and %f, got %f", -HL_SIDE_LIMIT,
         HL_SIDE_LIMIT, position.y);
}

HlStone check_stone(lua_State *L, Arg stone, HlRules rules, int default_id) {
  check_table(L, stone, "{ x = 0, y = 0, team = \"red\" }");
  HlVec position = check_position(L, stone);
  if (rules.lines) check_on_sheet(L, stone, position);
  HoglineTeam team = (HoglineTeam)check_choice(L, stone, "team", TEAM_NAMES);
  return (HlStone){position,
                   has_field(L, stone, "id") ? check_integer(L, stone, "id", ID_RANGE) : default_id,
                   team};
}

void check_room_for(lua_State *L, Arg newcomer, const HlLayout *layout, HlStone stone) {
  if (layout->count == HOGLINE_MAX_STONES)
    fail(L, newcomer, NULL, "is one stone too many: the limit is %d in all", HOGLINE_MAX_STONES);
  if (hl_find_stone(layout, stone.id) >= 0)
    fail(L, newcomer, "id", "is a duplicate: another stone has id %d%s", stone.id,
         has_field(L, newcomer, "id") ? "" : " (a stone with no id gets its index)");
  for (int i = 0; i < layout->count; i++) {
    HlVec other = layout->stones[i].position;
    if (hl_too_close(other, stone.position))
      fail(L, newcomer, NULL, "overlaps the stone with id %d by %f cm, and the limit is 1 cm",
           layout->stones[i].id,
           ceil((HL_DIAMETER - hl_distance(other, stone.position)) * 1e4 - 1e-6) / 100);
  }
}

void check_layout(lua_State *L, Arg stones, HlRules rules, HlLayout *layout) {
  int count = check_list(L, stones, HOGLINE_MAX_STONES, NULL);
  for (layout->count = 0; layout->count < count; layout->count++) {
    Arg item = push_item(L, &stones, layout->count + 1);
    HlStone stone = check_stone(L, item, rules, layout->count + 1);
    check_room_for(L, item, layout, stone);
    layout->stones[layout->count] = stone;
    lua_pop(L, 1);
  }
}

void check_house(lua_State *L, Arg stones, HlLayout *layout) {
  layout->count = check_list(L, stones, HOGLINE_MAX_STONES, NULL);
  for (int i = 0; i < layout->count; i++) {
    layout->stones[i] =
        check_stone(L, push_item(L, &stones, i + 1), (HlRules){.lines = false}, i + 1);
    lua_pop(L, 1);
  }
}

static void push_stone(lua_State *L, HlStone stone, int fields) {
  lua_createtable(L, 0, fields);
  set_integer(L, "id", stone.id);
  set_number(L, "x", stone.position.x);
  set_number(L, "y", stone.position.y);
  set_string(L, "team", TEAM_NAMES[stone.team]);
}

void push_layout(lua_State *L, const HlLayout *layout) {
  lua_createtable(L, layout->count, 0);
  for (int i = 0; i < layout->count; i++) {
    push_stone(L, layout->stones[i], 4);
    lua_rawseti(L, -2, i + 1);
  }
}

void push_sliding_stone(lua_State *L, const HlSheet *sheet, int stone) {
  HlMotion motion = hl_sheet_motion(sheet, stone);
  HlStone identity = sheet->start.stones[stone];
  identity.position = motion.position;
  push_stone(L, identity, 16);
  set_number(L, "vx", hl_velocity(&motion).x);
  set_number(L, "vy", hl_velocity(&motion).y);
  set_number(L, "speed", motion.speed);
  set_number(L, "spin", motion.spin);
  set_number(L, "rotation", hl_sheet_rotation(sheet, stone));
  set_number(L, "travelled", motion.travelled);
  set_number(L, "turnLeft", motion.turn_left);
  set_number(L, "sweepLeft", sheet->brooms.budget - hl_sheet_swept(sheet));
  set_boolean(L, "moving", sheet->moving & hl_only(stone));
  set_boolean(L, "swept", sheet->brooms.down & hl_only(stone));
  set_boolean(L, "touched", sheet->touched & hl_only(stone));
}

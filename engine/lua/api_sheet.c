/* hogline.createSheet: a sheet that is played a frame at a time. */
#include "api.h"
#include "physics/shot/contact.h"
#include "playback.h"

#define SHEET_TYPE "hogline.Sheet"

/* A sheet's user values. */
enum { ICE = 1, PLAN, SWEEPS, USER_VALUES = SWEEPS };

static Play *push_sheet(lua_State *L) {
  Play *play = lua_newuserdatauv(L, sizeof *play, USER_VALUES);
  play->asked = 0;
  lua_newtable(L);
  lua_setiuservalue(L, -2, SWEEPS);
  return play;
}

static int create_sheet(lua_State *L) {
  static Names OPTIONS = {"ice", "stones", "lines", "hog", NULL};
  lua_settop(L, 1);
  Arg options = arg_at(1, "options");
  check_keys(L, options, "option", OPTIONS);
  if (has_field(L, options, "stones"))
    lua_getfield(L, options.index, "stones");
  else
    lua_newtable(L);
  Play *play = push_sheet(L);
  HlSetup setup;
  push_setup(L, arg_at(2, "stones"), options, &setup);
  lua_setiuservalue(L, -2, ICE);
  hl_ease_apart(&setup.layout, setup.rules.lines);
  hl_set_up(&play->sheet, &setup);
  luaL_setmetatable(L, SHEET_TYPE);
  return 1;
}

static Play *check_self(lua_State *L, int arguments) {
  Play *play = luaL_testudata(L, 1, SHEET_TYPE);
  if (!play) fail(L, arg_at(1, "a sheet's method"), NULL, "needs a colon, as in sheet:step(dt)");
  if (lua_istable(L, 2 + arguments))
    fail(L, arg_at(1, "this method"), NULL, "takes no options (to sweep, use sheet:setSweeping)");
  lua_settop(L, 1 + arguments);
  return play;
}

static int index_of(const HlSheet *sheet, int id) {
  HL_EACH (stone, sheet->in_play) {
    if (sheet->start.stones[stone].id == id) return stone;
  }
  return -1;
}

static int check_stone_id(lua_State *L, const HlSheet *sheet, int index) {
  Arg id = arg_at(index, "id");
  int stone = index_of(sheet, check_integer(L, id, NULL, ID_RANGE));
  if (stone < 0) fail(L, id, NULL, "must be that of a stone in play, got %s", describe(L, index));
  return stone;
}

/* Changes are made to a copy, so that a refused argument leaves the sheet as it was. This takes
 * the copy, and pops the plan that goes with it. */
static void commit(lua_State *L, Play *play, const HlSheet *changed) {
  lua_setiuservalue(L, 1, PLAN);
  play->sheet = *changed;
}

static void forget_last_shot(lua_State *L, Play *play) {
  play->asked = 0;
  lua_newtable(L);
  lua_setiuservalue(L, 1, SWEEPS);
}

static HlMotion check_motion(lua_State *L, Arg stone, const HlSheet *sheet, HlVec position) {
  const Range velocities = {-HL_TOP_SPEED, HL_TOP_SPEED};
  const double most_turn = sheet->ice->knobs.curl_max_turn, rounding = 1e-9;
  HlMotion motion = {.position = position, .heading = {1, 0}};
  HlVec velocity = {.x = optional_number(L, stone, "vx", velocities, 0)};
  velocity.y = optional_number(L, stone, "vy", velocities, 0);
  hl_set_velocity(&motion, velocity);
  if (!has_field(L, stone, "vx") && !has_field(L, stone, "vy") &&
      optional_number(L, stone, "speed", HL_SPEEDS, 0) > 0)
    fail(L, stone, "speed", "has no direction: a moving stone needs vx and vy");
  if (motion.speed > HL_TOP_SPEED + rounding)
    fail(L, stone, NULL, "is too fast: vx and vy make %f m/s, and the limit is %f", motion.speed,
         HL_TOP_SPEED);
  motion.spin = optional_number(L, stone, "spin", (Range){-1000, 1000}, 0);

  motion.travelled = optional_number(L, stone, "travelled", (Range){0, HL_ANYWHERE.max}, 0);
  motion.turn_left =
      hl_min(optional_number(L, stone, "turnLeft", (Range){0, 3}, most_turn), most_turn);
  return motion;
}

/* A stone that left play during this shot still holds its index and its id. */
static void check_room_in_shot(lua_State *L, Arg arg, const HlSheet *sheet, HlStone stone) {
  HlLayout taken = sheet->start;
  for (int i = 0; i < taken.count; i++)
    taken.stones[i].position =
        sheet->in_play & hl_only(i) ? hl_sheet_motion(sheet, i).position : (HlVec){INFINITY, 0};
  check_room_for(L, arg, &taken, stone);
}

static int add(lua_State *L) {
  Play *play = check_self(L, 1);
  Arg arg = arg_at(2, "stone");
  HlSheet sheet = play->sheet;
  bool between_shots = sheet.settled;
  hl_sheet_tidy(&sheet);
  if (between_shots)
    lua_pushnil(L);
  else
    lua_getiuservalue(L, 1, PLAN);
  HlStone stone = check_stone(L, arg, sheet.rules, hl_next_id(&sheet.start));
  HlMotion motion = check_motion(L, arg, &sheet, stone.position);
  check_room_in_shot(L, arg, &sheet, stone);
  if (between_shots && motion.speed >= HL_REST_SPEED)
    hl_brooms_reset(&sheet.brooms,
                    optional_number(L, arg, "sweepLeft", (Range){0, 60}, sheet.brooms.budget));
  double handle = optional_number(L, arg, "rotation", (Range){-1e9, 1e9}, 0);
  sheet.handles[hl_sheet_add(&sheet, stone, &motion)] = handle;
  commit(L, play, &sheet);
  if (between_shots) forget_last_shot(L, play);
  lua_pushinteger(L, stone.id);
  return 1;
}

static int remove_stone(lua_State *L) {
  HlSheet *sheet = &check_self(L, 1)->sheet;
  hl_sheet_remove(sheet, check_stone_id(L, sheet, 2));
  return 0;
}

static int deliver(lua_State *L) {
  static Names OPTIONS = {"protect", NULL};
  Play *play = check_self(L, 2);
  Arg shot_arg = arg_at(2, "shot"), options = arg_at(3, "options");
  check_keys(L, options, "option", OPTIONS);
  HlSheet sheet = play->sheet;
  if (!sheet.settled) fail(L, shot_arg, NULL, "cannot be delivered until the sheet has settled");
  hl_sheet_tidy(&sheet);
  sheet.protected_stones = check_ids(L, options, "protect", &sheet.start);
  HlShot shot = check_shot(L, shot_arg, sheet.ice, &sheet.start);
  push_shot_plan(L, shot_arg, sheet.ice, &shot);
  hl_sheet_deliver(&sheet, &shot);
  commit(L, play, &sheet);
  forget_last_shot(L, play);
  lua_pushinteger(L, shot.id);
  return 1;
}

static int step(lua_State *L) {
  Play *play = check_self(L, 1);
  double dt = check_number(L, arg_at(2, "dt"), NULL, (Range){0, INFINITY});
  lua_getiuservalue(L, 1, PLAN);
  lua_getiuservalue(L, 1, SWEEPS);
  lua_newtable(L);
  play_until(L, play, (PlayLog){.plan = 3, .sweeps = 4, .events = 5}, play->sheet.now + dt);
  return 1;
}

static int set_sweeping(lua_State *L) {
  HlSheet *sheet = &check_self(L, 2)->sheet;
  bool on = check_boolean(L, arg_at(2, "sweeping"), NULL);
  int stone = lua_isnil(L, 3) ? sheet->shooter : check_stone_id(L, sheet, 3);
  if (stone != HL_NO_SHOOTER)
    sheet->brooms.called = (sheet->brooms.called & ~hl_only(stone)) | (on ? hl_only(stone) : 0);
  return 0;
}

static int settled(lua_State *L) {
  lua_pushboolean(L, check_self(L, 0)->sheet.settled);
  return 1;
}

static int shot_time(lua_State *L) {
  lua_pushnumber(L, check_self(L, 0)->sheet.now);
  return 1;
}

static int stones(lua_State *L) {
  HlSheet sheet = check_self(L, 0)->sheet;
  lua_newtable(L);
  HL_EACH (stone, sheet.in_play) {
    push_sliding_stone(L, &sheet, stone);
    append(L, 2);
  }
  return 1;
}

static int shooter(lua_State *L) {
  HlSheet sheet = check_self(L, 0)->sheet;
  if (sheet.shooter != HL_NO_SHOOTER && sheet.in_play & hl_only(sheet.shooter))
    push_sliding_stone(L, &sheet, sheet.shooter);
  else
    lua_pushnil(L);
  return 1;
}

/* Scripts get copies of the windows, so that they cannot change the sheet's own. */
static void push_copy_of_sweeps(lua_State *L) {
  lua_getiuservalue(L, 1, SWEEPS);
  lua_newtable(L);
  for (lua_Integer i = 1; lua_rawgeti(L, -2, i) != LUA_TNIL; i++) {
    lua_createtable(L, 2, 0);
    for (int edge = 1; edge <= 2; edge++) {
      lua_rawgeti(L, -2, edge);
      lua_rawseti(L, -2, edge);
    }
    lua_rawseti(L, -3, i);
    lua_pop(L, 1);
  }
  lua_pop(L, 1);
  lua_remove(L, -2);
}

static int clone(lua_State *L) {
  const Play *play = check_self(L, 0);
  Play *copy = push_sheet(L);
  push_copy_of_sweeps(L);
  lua_setiuservalue(L, 2, SWEEPS);
  for (int value = ICE; value <= PLAN; value++) {
    lua_getiuservalue(L, 1, value);
    lua_setiuservalue(L, 2, value);
  }
  *copy = *play;
  luaL_setmetatable(L, SHEET_TYPE);
  return 1;
}

static int forecast(lua_State *L) {
  static Names OPTIONS = {"sweep", "path", NULL};
  Play copy = *check_self(L, 1);
  Arg options = arg_at(2, "options");
  check_keys(L, options, "option", OPTIONS);
  hl_brooms_follow(&copy.sheet.brooms, push_plan(L, options, "forecast"));
  copy.asked = 0;
  lua_newtable(L);
  push_copy_of_sweeps(L);
  push_outcome(L, &copy, (PlayLog){.plan = 3, .events = 4, .sweeps = 5}, options);
  return 2;
}

void register_sheet_type(lua_State *L) {
  static const luaL_Reg methods[] = {{"add", add},
                                     {"remove", remove_stone},
                                     {"deliver", deliver},
                                     {"step", step},
                                     {"setSweeping", set_sweeping},
                                     {"settled", settled},
                                     {"time", shot_time},
                                     {"stones", stones},
                                     {"shooter", shooter},
                                     {"clone", clone},
                                     {"forecast", forecast},
                                     {NULL, NULL}};
  push_type(L, SHEET_TYPE, methods);
  lua_pop(L, 1);
}

const luaL_Reg SHEET_FUNCTIONS[] = {{"createSheet", create_sheet}, {NULL, NULL}};

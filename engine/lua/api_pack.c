/* hogline.packShots. */
#include "api.h"
#include "batches.h"

enum { SHOTS_BETWEEN_HOOKS = 256 };

static const Range TURNS = {-1, 1};

/* A field of the shots: one number for them all, or a list. */
typedef struct {
  Arg arg;
  bool is_list;
  double shared;
} Column;

/* The length of the lists, and the first of them, which sets it. */
typedef struct {
  int count;
  const char *set_by;
} Length;

static void check_length(lua_State *L, Arg list, Length *length) {
  int count = check_list(L, list, HOGLINE_MAX_THROWS, NULL);
  if (!length->set_by) *length = (Length){count, list.name};
  if (count != length->count)
    fail(L, list, NULL, "has %d items, but shots.%s has %d", count, length->set_by, length->count);
}

static Column push_column(lua_State *L, const Arg *shots, const char *field, Length *length) {
  Column column = {.arg = push_field(L, shots, field)};
  column.is_list = lua_istable(L, column.arg.index);
  if (column.is_list) check_length(L, column.arg, length);
  return column;
}

static double number_for(lua_State *L, const Column *column, int item, Range range) {
  if (!column->is_list) return column->shared;
  double value = lua_geti(L, column->arg.index, item) == LUA_TNUMBER ? lua_tonumber(L, -1) : NAN;
  if (!(value >= range.min && value <= range.max))
    check_number(L, (Arg){lua_gettop(L), "", item, &column->arg}, NULL, range);
  lua_pop(L, 1);
  return value;
}

static int turn_for(lua_State *L, const Column *column, int item) {
  if (!column->is_list) return (int)column->shared;
  double turn = lua_geti(L, column->arg.index, item) == LUA_TNUMBER ? lua_tonumber(L, -1) : NAN;
  if (turn != hl_sign(turn))
    check_integer(L, (Arg){lua_gettop(L), "", item, &column->arg}, NULL, TURNS);
  lua_pop(L, 1);
  return (int)turn;
}

/* Adds the sweep's memory to the list at `kept`. */
static const HoglineSweep *keep_sweep(lua_State *L, Arg sweep, int kept) {
  if (!lua_toboolean(L, sweep.index)) return NULL;
  if (!lua_istable(L, sweep.index))
    fail(L, sweep, NULL, "must be windows like { { 0, 3.4 } } or a policy, got %s",
         describe(L, sweep.index));
  const HoglineSweep *read = push_sweep_table(L, sweep);
  append(L, kept);
  return read;
}

/* Neighbours often share one table, which is then read once. */
static void read_sweeps(lua_State *L, Arg list, Pack *pack, int kept) {
  const HoglineSweep *sweep = NULL;
  bool watched = is_watched(L);
  lua_pushnil(L);
  int previous = lua_gettop(L);
  for (int i = 0; i < pack->count; i++) {
    if (watched) let_hook_run(L);
    Arg item = push_item(L, &list, i + 1);
    if (lua_isnil(L, item.index)) fail(L, item, NULL, "is missing: use false for no sweeping");
    if (!lua_rawequal(L, item.index, previous)) sweep = keep_sweep(L, item, kept);
    pack->shots[i].sweep = sweep;
    lua_replace(L, previous);
  }
  lua_pop(L, 1);
}

static int pack_shots(lua_State *L) {
  static Names FIELDS = {"speed", "broom", "turn", "team", "sweep", "sweeps", NULL};
  lua_settop(L, 1);
  luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
  Arg shots = arg_at(1, "shots");
  check_table(L, shots, "{ team = \"red\", speed = 2.5, broom = { -0.8, -0.7 }, turn = 1 }");
  check_keys(L, shots, "field", FIELDS);
  HoglineTeam team = (HoglineTeam)check_choice(L, shots, "team", TEAM_NAMES);

  Length length = {.count = 1};
  Column speed = push_column(L, &shots, "speed", &length);
  Column broom = push_column(L, &shots, "broom", &length);
  Column turn = push_column(L, &shots, "turn", &length);
  if (!speed.is_list) speed.shared = check_number(L, speed.arg, NULL, HL_SPEEDS);
  if (!broom.is_list) broom.shared = check_number(L, broom.arg, NULL, HL_BROOMS);
  if (!turn.is_list) turn.shared = check_integer(L, turn.arg, NULL, TURNS);

  Arg one_sweep = push_field(L, &shots, "sweep"), sweeps = push_field(L, &shots, "sweeps");
  bool has_sweeps = !lua_isnil(L, sweeps.index);
  if (has_sweeps && !lua_isnil(L, one_sweep.index))
    fail(L, sweeps, NULL, "cannot go with shots.sweep");
  if (has_sweeps) check_length(L, sweeps, &length);

  Pack *pack = lua_newuserdatauv(L, sizeof *pack + (size_t)length.count * sizeof *pack->shots, 1);
  pack->count = length.count;
  lua_newtable(L);
  int kept = lua_gettop(L);
  const HoglineSweep *sweep = keep_sweep(L, one_sweep, kept);
  for (int item = 1; item <= pack->count; item++) {
    if (item % SHOTS_BETWEEN_HOOKS == 0) let_hook_run(L);
    HoglineShot *shot = &pack->shots[item - 1];
    shot->speed = number_for(L, &speed, item, HL_SPEEDS);
    shot->broom = number_for(L, &broom, item, HL_BROOMS);
    shot->turn = turn_for(L, &turn, item);
    shot->team = team;
    shot->sweep = sweep;
  }
  if (has_sweeps) read_sweeps(L, sweeps, pack, kept);
  lua_setiuservalue(L, -2, 1);
  luaL_setmetatable(L, PACK_TYPE);
  return 1;
}

static int length(lua_State *L) {
  const Pack *pack = luaL_checkudata(L, 1, PACK_TYPE);
  lua_pushinteger(L, pack->count);
  return 1;
}

void register_pack_type(lua_State *L) {
  push_type(L, PACK_TYPE, (const luaL_Reg[]){{NULL, NULL}});
  lua_pushcfunction(L, length);
  lua_setfield(L, -2, "__len");
  lua_pop(L, 1);
}

const luaL_Reg PACK_FUNCTIONS[] = {{"packShots", pack_shots}, {NULL, NULL}};

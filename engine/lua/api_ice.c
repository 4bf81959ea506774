/* hogline.ice and the ice object. */
#include "api.h"
#include "convert.h"

enum { MOST_PRESETS = 32 };

/* Fills and returns a NULL-ended list. The unit comes after the numeric knobs. */
static const char **knob_names(const char *names[HL_KNOB_COUNT + 2]) {
  for (int i = 0; i < HL_KNOB_COUNT; i++) names[i] = HL_KNOB_RANGES[i].name;
  names[HL_KNOB_COUNT] = "sweepUnit";
  names[HL_KNOB_COUNT + 1] = NULL;
  return names;
}

static void read_knobs(lua_State *L, int index, HoglineKnobs *knobs) {
  Arg table = arg_at(index, "ice");
  const char *names[HL_KNOB_COUNT + 2];
  check_keys(L, table, "knob", knob_names(names));
  for (int i = 0; i < HL_KNOB_COUNT; i++) {
    if (has_field(L, table, names[i]))
      *hl_knob_in(knobs, i) =
          check_number(L, table, names[i], (Range){HL_KNOB_RANGES[i].min, HL_KNOB_RANGES[i].max});
  }
  if (has_field(L, table, "sweepUnit"))
    knobs->sweep_unit = (HoglineUnit)check_choice(L, table, "sweepUnit", UNIT_NAMES);
}

/* The presets are a list of { name, knobs }, with the default first. */
static void read_preset(lua_State *L, int name, HoglineKnobs *knobs) {
  const char *names[MOST_PRESETS + 1] = {NULL};
  luaL_checkstack(L, 2 * MOST_PRESETS + LUA_MINSTACK, NULL);
  for (int i = 0; i < MOST_PRESETS && lua_rawgeti(L, PRESETS_INDEX, i + 1) == LUA_TTABLE; i++) {
    lua_getfield(L, -1, "name");
    names[i] = luaL_checkstring(L, -1);
  }
  int preset = lua_isstring(L, name) ? check_choice(L, arg_at(name, "the preset"), NULL, names) : 0;
  lua_rawgeti(L, PRESETS_INDEX, preset + 1);
  lua_getfield(L, -1, "knobs");
  luaL_checktype(L, -1, LUA_TTABLE);
  read_knobs(L, lua_gettop(L), knobs);
}

static HoglineKnobs check_base(lua_State *L, int base) {
  const HoglineIce *ice = luaL_testudata(L, base, ICE_TYPE);
  if (ice) return ice->knobs;
  if (!lua_isnil(L, base) && !lua_isstring(L, base) && !lua_istable(L, base))
    fail(L, arg_at(base, "the ice"), NULL,
         "must be a preset's name, an ice or a table of knobs, got %s", describe(L, base));
  const HoglineIce *usual = luaL_testudata(L, DEFAULT_ICE_INDEX, ICE_TYPE);
  HoglineKnobs knobs = hl_usual_knobs();
  if (usual && !lua_isstring(L, base))
    knobs = usual->knobs;
  else
    read_preset(L, base, &knobs);
  if (lua_istable(L, base)) read_knobs(L, base, &knobs);
  return knobs;
}

static int new_ice(lua_State *L) {
  lua_settop(L, 2);
  HoglineKnobs knobs = check_base(L, 1);
  read_knobs(L, 2, &knobs);
  HoglineAllocator allocator = userdata_allocator(L);
  HoglineIce *ice = NULL;
  check_status(L, hogline_create_ice(&knobs, &allocator, &ice));
  luaL_setmetatable(L, ICE_TYPE);
  return 1;
}

static const HoglineIce *check_self(lua_State *L) {
  const HoglineIce *ice = luaL_testudata(L, 1, ICE_TYPE);
  if (!ice) fail(L, arg_at(1, "an ice's method"), NULL, "needs a colon, as in ice:weightFor(20)");
  return ice;
}

static void push_knob(lua_State *L, HoglineKnobs knobs, int knob) {
  if (knob < HL_KNOB_COUNT)
    lua_pushnumber(L, *hl_knob_in(&knobs, knob));
  else
    lua_pushstring(L, UNIT_NAMES[knobs.sweep_unit]);
}

static int all_knobs(lua_State *L) {
  const HoglineIce *ice = check_self(L);
  const char *names[HL_KNOB_COUNT + 2];
  knob_names(names);
  lua_createtable(L, 0, HL_KNOB_COUNT + 1);
  for (int i = 0; names[i]; i++) {
    push_knob(L, ice->knobs, i);
    lua_setfield(L, -2, names[i]);
  }
  return 1;
}

static int weight_for(lua_State *L) {
  const HoglineIce *ice = check_self(L);
  Range reachable = {0, hl_run_out(ice, HL_TOP_SPEED)};
  lua_pushnumber(L, hl_weight_for(ice, check_number(L, arg_at(2, "distance"), NULL, reachable)));
  return 1;
}

static int run_out(lua_State *L) {
  const HoglineIce *ice = check_self(L);
  lua_pushnumber(L, hl_run_out(ice, check_number(L, arg_at(2, "speed"), NULL, HL_SPEEDS)));
  return 1;
}

/* The upvalue is the table of methods. */
static int index_ice(lua_State *L) {
  const HoglineIce *ice = check_self(L);
  lua_pushvalue(L, 2);
  if (lua_rawget(L, lua_upvalueindex(1)) != LUA_TNIL) return 1;
  const char *names[HL_KNOB_COUNT + 2];
  push_knob(L, ice->knobs, check_choice(L, arg_at(2, "a knob"), NULL, knob_names(names)));
  return 1;
}

static int refuse_change(lua_State *L) {
  return luaL_error(L, "an ice is immutable: make another with hogline.ice(ice, { %s = ... })",
                    luaL_tolstring(L, 2, NULL));
}

void register_ice_type(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"knobs", all_knobs}, {"weightFor", weight_for}, {"runOut", run_out}, {NULL, NULL}};
  push_type(L, ICE_TYPE, methods);
  lua_getfield(L, -1, "__index");
  lua_pushcclosure(L, index_ice, 1);
  lua_setfield(L, -2, "__index");
  lua_pushcfunction(L, refuse_change);
  lua_setfield(L, -2, "__newindex");
  lua_pop(L, 1);
}

void push_knob_ranges(lua_State *L) {
  lua_createtable(L, HL_KNOB_COUNT, 0);
  for (int i = 0; i < HL_KNOB_COUNT; i++) {
    lua_createtable(L, 0, 3);
    set_string(L, "name", HL_KNOB_RANGES[i].name);
    set_number(L, "min", HL_KNOB_RANGES[i].min);
    set_number(L, "max", HL_KNOB_RANGES[i].max);
    lua_rawseti(L, -2, i + 1);
  }
}

const luaL_Reg ICE_FUNCTIONS[] = {{"ice", new_ice}, {NULL, NULL}};

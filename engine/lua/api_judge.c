/* hogline.network, hogline.judge and hogline.features. */
#include "api.h"
#include "convert.h"
#include "physics/judge/network.h"
#include "spelling.h"

#define NETWORK_TYPE "hogline.Network"

/* Returns how many there were. */
static int check_numbers(lua_State *L, Arg list, double numbers[], int most, Range range) {
  int count = check_list(L, list, most, NULL);
  for (int i = 0; i < count; i++) {
    numbers[i] = check_number(L, push_item(L, &list, i + 1), NULL, range);
    lua_pop(L, 1);
  }
  return count;
}

/* A row has a number for each of the layer's units, which the first row sets. One may stand bare.
 */
static void check_row(lua_State *L, Arg row, HoglineLayer *layer, double numbers[]) {
  int units = 1;
  if (lua_istable(L, row.index))
    units = check_numbers(L, row, numbers, HOGLINE_MAX_UNITS, HL_WEIGHTS);
  else
    numbers[0] = check_number(L, row, NULL, HL_WEIGHTS);
  if (units == 0) fail(L, row, NULL, "is empty");
  if (layer->units > 0 && units != layer->units)
    fail(L, row, NULL, "has %d numbers, but the layer's other rows have %d", units, layer->units);
  layer->units = units;
  lua_pop(L, 1);
}

static void refuse_feature(lua_State *L, Arg weights) {
  const char *names[HL_FEATURE_COUNT + 1];
  for (int i = 0; i <= HL_FEATURE_COUNT; i++) names[i] = hogline_feature_name(i);
  const char *nearest =
      lua_type(L, -2) == LUA_TSTRING ? nearest_word(lua_tostring(L, -2), names) : NULL;
  const char *key = describe(L, -2);
  if (nearest) fail(L, weights, NULL, "has no feature %s (did you mean \"%s\"?)", key, nearest);
  fail(L, weights, NULL, "has no feature %s: hogline.features({}, \"red\") has them all", key);
}

static void push_features(lua_State *L, const double features[]) {
  lua_createtable(L, 0, HL_FEATURE_COUNT);
  for (int i = 0; i < HL_FEATURE_COUNT; i++) set_number(L, hogline_feature_name(i), features[i]);
}

/* The first layer's rows are under the names of features, and then listed for the judge's own
 * inputs. Fills in the names, and returns how many rows there are. */
static int check_inputs(lua_State *L, Arg weights, const char *names[]) {
  check_table(L, weights, "{ ourCount = 1, theirCount = -1 }");
  lua_Unsigned own = lua_rawlen(L, weights.index);
  if (own > HOGLINE_MAX_INPUTS)
    fail(L, weights, NULL, "may list only %d inputs that are not features", HOGLINE_MAX_INPUTS);
  push_features(L, (double[HL_FEATURE_COUNT]){0});
  for (lua_pushnil(L); lua_next(L, weights.index); lua_pop(L, 1)) {
    lua_pushvalue(L, -2);
    bool known = lua_rawget(L, -4) != LUA_TNIL;
    lua_pop(L, 1);
    if (!known && !(lua_isinteger(L, -2) && (lua_Unsigned)lua_tointeger(L, -2) - 1 < own))
      refuse_feature(L, weights);
  }
  lua_pop(L, 1);
  int count = 0;
  for (lua_Unsigned i = 0; i < own; i++) names[count++] = NULL;
  for (int i = 0; i < HL_FEATURE_COUNT; i++)
    if (has_field(L, weights, hogline_feature_name(i))) names[count++] = hogline_feature_name(i);
  return count;
}

/* Reads a layer that has `rows` of weights, and pushes their memory. `names` is for the first. */
static void push_layer(lua_State *L, Arg arg, Arg weights, const char *const names[], int rows,
                       HoglineLayer *layer) {
  double *numbers =
      lua_newuserdatauv(L, (size_t)(rows + 1) * HOGLINE_MAX_UNITS * sizeof *numbers, 0);
  *layer = (HoglineLayer){.weights = numbers};
  for (int row = 0; row < rows; row++, numbers += layer->units) {
    bool named = names && names[row];
    check_row(L, named ? push_field(L, &weights, names[row]) : push_item(L, &weights, row + 1),
              layer, numbers);
  }
  if (has_field(L, arg, "bias")) {
    check_row(L, push_field(L, &arg, "bias"), layer, numbers);
    layer->biases = numbers;
  }
  if (layer->units == 0) fail(L, weights, NULL, "is empty");
}

static int new_network(lua_State *L) {
  static Names FIELDS = {"weights", "bias", NULL};
  luaL_checkstack(L, 3 * HOGLINE_MAX_LAYERS + LUA_MINSTACK, NULL);
  Arg list = arg_at(1, "layers");
  HoglineLayer layers[HOGLINE_MAX_LAYERS];
  const char *names[HL_MOST_INPUTS];
  int count = check_list(L, list, HOGLINE_MAX_LAYERS, NULL), inputs = 0;
  if (count == 0) fail(L, list, NULL, "is empty");
  for (int i = 0; i < count; i++) {
    Arg layer = push_item(L, &list, i + 1);
    check_table(L, layer, "{ weights = { ourCount = 1 }, bias = 0 }");
    check_keys(L, layer, "field", FIELDS);
    Arg weights = push_field(L, &layer, "weights");
    int rows = i == 0 ? inputs = check_inputs(L, weights, names)
                      : check_list(L, weights, HOGLINE_MAX_UNITS, NULL);
    if (i > 0 && rows != layers[i - 1].units)
      fail(L, weights, NULL, "has %d rows, but the layer before has %d units", rows,
           layers[i - 1].units);
    push_layer(L, layer, weights, i == 0 ? names : NULL, rows, &layers[i]);
  }
  HoglineAllocator allocator = userdata_allocator(L);
  HoglineNetwork *network = NULL;
  check_status(L, hogline_create_network(names, inputs, layers, count, &allocator, &network));
  luaL_setmetatable(L, NETWORK_TYPE);
  return 1;
}

static int optional_numbers(lua_State *L, Arg owner, const char *field, double numbers[], int most,
                            Range range) {
  if (!has_field(L, owner, field)) return 0;
  int count = check_numbers(L, push_field(L, &owner, field), numbers, most, range);
  lua_pop(L, 1);
  return count;
}

void push_judge(lua_State *L, Arg arg, Judge *judge) {
  static Names FIELDS = {"network", "inputs", "payoffs", NULL};
  judge->judge = (HoglineJudge){.inputs = judge->inputs, .payoffs = judge->payoffs};
  if (lua_istable(L, arg.index)) {
    check_keys(L, arg, "field", FIELDS);
    judge->judge.input_count =
        optional_numbers(L, arg, "inputs", judge->inputs, HOGLINE_MAX_INPUTS, HL_OWN_INPUTS);
    judge->judge.payoff_count =
        optional_numbers(L, arg, "payoffs", judge->payoffs, HOGLINE_MAX_UNITS, HL_PAYOFFS);
    lua_getfield(L, arg.index, "network");
  } else {
    lua_pushvalue(L, arg.index);
  }
  judge->judge.network = luaL_testudata(L, -1, NETWORK_TYPE);
  if (!judge->judge.network)
    fail(L, arg, lua_istable(L, arg.index) ? "network" : NULL,
         "must be made by hogline.network, got %s", describe(L, -1));
}

typedef struct {
  HoglineStone stones[HOGLINE_MAX_STONES];
  int count;
  HoglineTeam team;
} House;

static House check_stones_and_team(lua_State *L) {
  HlLayout layout;
  check_house(L, arg_at(1, "stones"), &layout);
  House house = {.count = layout.count,
                 .team = (HoglineTeam)check_choice(L, arg_at(2, "team"), NULL, TEAM_NAMES)};
  hl_write_layout(&layout, house.stones);
  return house;
}

static int judge_house(lua_State *L) {
  lua_settop(L, 4);
  House house = check_stones_and_team(L);
  Judge judge;
  push_judge(L, arg_at(3, "judge"), &judge);
  double value = 0, chances[HOGLINE_MAX_UNITS];
  check_status(L, hogline_judge(check_ice(L, arg_at(4, "ice")), house.stones, house.count,
                                house.team, &judge.judge, &value, chances));
  lua_pushnumber(L, value);
  if (judge.judge.payoff_count == 0) return 1;
  lua_createtable(L, judge.judge.payoff_count, 0);
  for (int i = 0; i < judge.judge.payoff_count; i++) {
    lua_pushnumber(L, chances[i]);
    lua_rawseti(L, -2, i + 1);
  }
  return 2;
}

static int house_features(lua_State *L) {
  lua_settop(L, 3);
  House house = check_stones_and_team(L);
  double features[HL_FEATURE_COUNT];
  check_status(L, hogline_features(check_ice(L, arg_at(3, "ice")), house.stones, house.count,
                                   house.team, features, HL_FEATURE_COUNT));
  push_features(L, features);
  return 1;
}

void register_network_type(lua_State *L) {
  push_type(L, NETWORK_TYPE, (const luaL_Reg[]){{NULL, NULL}});
  lua_pop(L, 1);
}

const luaL_Reg JUDGE_FUNCTIONS[] = {
    {"network", new_network}, {"judge", judge_house}, {"features", house_features}, {NULL, NULL}};

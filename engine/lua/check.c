#include "check.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "spelling.h"

static void add_name(luaL_Buffer *text, const Arg *arg) {
  const Arg *path[8];
  int depth = 0;
  for (; arg && depth < 8; arg = arg->owner) path[depth++] = arg;
  while (depth-- > 0) {
    arg = path[depth];
    if (arg->owner && *arg->name) luaL_addchar(text, '.');
    lua_pushfstring(text->L, arg->item > 0 ? "%s[%I]" : "%s", arg->name, arg->item);
    luaL_addvalue(text);
  }
}

void fail(lua_State *L, Arg arg, const char *field, const char *problem, ...) {
  luaL_checkstack(L, 8, NULL);
  luaL_where(L, 1);
  luaL_Buffer name;
  luaL_buffinit(L, &name);
  add_name(&name, &arg);
  luaL_pushresult(&name);
  lua_pushfstring(L, field ? ".%s " : " ", field);
  va_list values;
  va_start(values, problem);
  lua_pushvfstring(L, problem, values);
  va_end(values);
  lua_concat(L, 4);
  lua_error(L);
  abort();
}

void check_status(lua_State *L, HoglineStatus status) {
  if (status.code != HOGLINE_OK) luaL_error(L, "%s", status.message);
}

static void *push_userdata(void *L, size_t bytes) { return lua_newuserdatauv(L, bytes, 0); }

HoglineAllocator userdata_allocator(lua_State *L) { return (HoglineAllocator){push_userdata, L}; }

static const char *push_figure(lua_State *L, double value) {
  char text[32];
  (void)snprintf(text, sizeof text, "%.10g", value);
  return lua_pushstring(L, isnan(value) ? "NaN" : text);
}

const char *describe(lua_State *L, int index) {
  switch (lua_type(L, index)) {
  case LUA_TNONE:
  case LUA_TNIL: return lua_pushliteral(L, "nothing");
  case LUA_TBOOLEAN: return luaL_tolstring(L, index, NULL);
  case LUA_TNUMBER: return push_figure(L, lua_tonumber(L, index));
  case LUA_TSTRING:
    if (lua_rawlen(L, index) > LONGEST_WORD) return lua_pushliteral(L, "a long string");
    return lua_pushfstring(L, "\"%s\"", lua_tostring(L, index));
  default: return lua_pushfstring(L, "a %s", luaL_typename(L, index));
  }
}

static int push_value(lua_State *L, Arg arg, const char *field) {
  if (field) return lua_getfield(L, arg.index, field);
  if (lua_isnone(L, arg.index))
    lua_pushnil(L);
  else
    lua_pushvalue(L, arg.index);
  return lua_type(L, -1);
}

static double check_figure(lua_State *L, Arg arg, const char *field, Range range, bool whole) {
  int type = field ? lua_getfield(L, arg.index, field) : lua_type(L, arg.index);
  int index = field ? -1 : arg.index;
  double value = type == LUA_TNUMBER ? lua_tonumber(L, index) : NAN;
  if (!(value >= range.min && value <= range.max) || (whole && value != (int)value)) {
    const char *got = describe(L, index);
    fail(L, arg, field, "must be %s from %s to %s, got %s", whole ? "a whole number" : "a number",
         push_figure(L, range.min), push_figure(L, range.max), got);
  }
  if (field) lua_pop(L, 1);
  return value;
}

double check_number(lua_State *L, Arg arg, const char *field, Range range) {
  return check_figure(L, arg, field, range, false);
}

int check_integer(lua_State *L, Arg arg, const char *field, Range range) {
  return (int)check_figure(L, arg, field, range, true);
}

/* Unlike strcmp alone, this is not fooled by a string with a zero byte in it. */
static int find_name(lua_State *L, int index, Names names) {
  if (lua_type(L, index) != LUA_TSTRING) return -1;
  size_t length = 0;
  const char *text = lua_tolstring(L, index, &length);
  for (int i = 0; names[i]; i++)
    if (text[0] == names[i][0] && strcmp(text, names[i]) == 0)
      return length == strlen(text) ? i : -1;
  return -1;
}

static bool is_string(lua_State *L, int index, const char *text) {
  return find_name(L, index, (Names){text, NULL}) == 0;
}

static const char *push_names(lua_State *L, Names names) {
  luaL_Buffer text;
  luaL_buffinit(L, &text);
  for (int i = 0; names[i]; i++) {
    if (i > 0) luaL_addstring(&text, names[i + 1] ? ", " : " or ");
    lua_pushfstring(L, "\"%s\"", names[i]);
    luaL_addvalue(&text);
  }
  luaL_pushresult(&text);
  return lua_tostring(L, -1);
}

static const char *nearest_name(lua_State *L, int index, Names names) {
  return lua_type(L, index) == LUA_TSTRING ? nearest_word(lua_tostring(L, index), names) : NULL;
}

int check_choice(lua_State *L, Arg arg, const char *field, Names choices) {
  push_value(L, arg, field);
  int choice = find_name(L, -1, choices);
  if (choice < 0) {
    const char *nearest = nearest_name(L, -1, choices), *got = describe(L, -1);
    const char *hint = nearest ? lua_pushfstring(L, " (did you mean \"%s\"?)", nearest) : "";
    fail(L, arg, field, "must be %s, got %s%s", push_names(L, choices), got, hint);
  }
  lua_pop(L, 1);
  return choice;
}

bool check_boolean(lua_State *L, Arg arg, const char *field) {
  if (push_value(L, arg, field) != LUA_TBOOLEAN)
    fail(L, arg, field, "must be true or false, got %s", describe(L, -1));
  bool value = lua_toboolean(L, -1);
  lua_pop(L, 1);
  return value;
}

bool has_field(lua_State *L, Arg arg, const char *field) {
  if (lua_isnoneornil(L, arg.index)) return false;
  bool present = lua_getfield(L, arg.index, field) != LUA_TNIL;
  lua_pop(L, 1);
  return present;
}

double optional_number(lua_State *L, Arg arg, const char *field, Range range, double absent) {
  return has_field(L, arg, field) ? check_number(L, arg, field, range) : absent;
}

void check_table(lua_State *L, Arg arg, const char *example) {
  if (!lua_istable(L, arg.index))
    fail(L, arg, NULL, "must be a table like %s, got %s", example, describe(L, arg.index));
}

const char *describe_unknown(lua_State *L, int index, Names keys) {
  const char *nearest = nearest_name(L, index, keys), *key = describe(L, index);
  if (nearest) return lua_pushfstring(L, "%s (did you mean \"%s\"?)", key, nearest);
  return lua_pushfstring(L, "%s: it takes %s", key, push_names(L, keys));
}

void check_keys(lua_State *L, Arg arg, const char *kind, Names keys) {
  if (lua_isnoneornil(L, arg.index)) return;
  if (!lua_istable(L, arg.index))
    fail(L, arg, NULL, "must be a table, got %s", describe(L, arg.index));
  for (lua_pushnil(L); lua_next(L, arg.index); lua_pop(L, 1)) {
    if (find_name(L, -2, keys) >= 0) continue;
    fail(L, arg, NULL, "has no %s %s", kind, describe_unknown(L, -2, keys));
  }
}

int check_list(lua_State *L, Arg arg, int most, const char *allowed) {
  if (!lua_istable(L, arg.index))
    fail(L, arg, NULL, "must be a list, got %s", describe(L, arg.index));
  lua_Integer length = luaL_len(L, arg.index);
  if (length < 0 || length > most)
    fail(L, arg, NULL, "has %I items, and the limit is %d", length, most);
  /* Stray keys come after a list's items, so a long list need not be walked. */
  bool skip = length > LUA_MINSTACK && lua_rawlen(L, arg.index) == (lua_Unsigned)length;
  for (skip ? lua_pushinteger(L, length) : lua_pushnil(L); lua_next(L, arg.index); lua_pop(L, 1)) {
    lua_Integer item = lua_isinteger(L, -2) ? lua_tointeger(L, -2) : 0;
    if (item > length)
      fail(L, arg, NULL, "has a hole after item %I (use table.remove, not nil)", length);
    if (item < 1 && !is_string(L, -2, "n") && !(allowed && is_string(L, -2, allowed)))
      fail(L, arg, NULL, "must be a list, but has the key %s", describe(L, -2));
  }
  return (int)length;
}

Arg push_item(lua_State *L, const Arg *list, int item) {
  lua_geti(L, list->index, item);
  return (Arg){lua_gettop(L), "", item, list};
}

Arg push_field(lua_State *L, const Arg *owner, const char *field) {
  lua_getfield(L, owner->index, field);
  return (Arg){lua_gettop(L), field, 0, owner};
}

void check_not_misspelt(lua_State *L, Arg arg, const char *field) {
  for (lua_pushnil(L); lua_next(L, arg.index); lua_pop(L, 1)) {
    if (lua_type(L, -2) == LUA_TSTRING && !lua_isnumber(L, -1) && !is_string(L, -2, field) &&
        is_slip_for(lua_tostring(L, -2), field))
      fail(L, arg, NULL, "has no field %s (did you mean \"%s\"?)", describe(L, -2), field);
  }
}

/* Reads arguments. Every failure raises a Lua error that names the field and what it may be. */
#pragma once

#include <lauxlib.h>
#include <lua.h>

#include "library/checks.h"

/* A value on the stack, and its name for messages: `name`, or `name[item]` when item > 0. That
 * follows the name of its owner, if it has one. */
typedef struct Arg {
  int index;
  const char *name;
  lua_Integer item;
  const struct Arg *owner;
} Arg;

typedef HlRange Range;

/* Lists of names end with NULL. */
typedef const char *const Names[];

static inline Arg arg_at(int index, const char *name) { return (Arg){index, name, 0, NULL}; }

/* Raises "<arg>.<field> <problem>". `field` may be NULL. */
_Noreturn void fail(lua_State *L, Arg arg, const char *field, const char *problem, ...);
/* Raises the library's error, if there is one. */
void check_status(lua_State *L, HoglineStatus status);
/* Pushes a short description of a value, for "got ...". */
const char *describe(lua_State *L, int index);

/* These read arg[field], or arg itself when `field` is NULL, and leave the stack as it was. */
double check_number(lua_State *L, Arg arg, const char *field, Range range);
int check_integer(lua_State *L, Arg arg, const char *field, Range range);
int check_choice(lua_State *L, Arg arg, const char *field, Names choices);
bool check_boolean(lua_State *L, Arg arg, const char *field);
/* False too when arg is nil, so that absent options read as defaults. */
bool has_field(lua_State *L, Arg arg, const char *field);
double optional_number(lua_State *L, Arg arg, const char *field, Range range, double absent);

void check_table(lua_State *L, Arg arg, const char *example);
/* Nil, or a table that has no keys but these. `kind` is what one is called, such as "option". */
void check_keys(lua_State *L, Arg arg, const char *kind, Names keys);
/* Pushes a key that is none of these, with what may have been meant. */
const char *describe_unknown(lua_State *L, int index, Names keys);
/* Returns the length of a list with no holes. Of named keys it may have only `n` and `allowed`. */
int check_list(lua_State *L, Arg arg, int most, const char *allowed);
/* These push a part of a table. */
Arg push_item(lua_State *L, const Arg *list, int item);
Arg push_field(lua_State *L, const Arg *owner, const char *field);
/* For tables that may carry the caller's own fields: refuses only a near miss of `field`. */
void check_not_misspelt(lua_State *L, Arg arg, const char *field);

/* Gives the library a userdata for its memory, and leaves that on the stack. */
HoglineAllocator userdata_allocator(lua_State *L);

static inline void set_number(lua_State *L, const char *field, double value) {
  lua_pushnumber(L, value);
  lua_setfield(L, -2, field);
}

static inline void set_integer(lua_State *L, const char *field, lua_Integer value) {
  lua_pushinteger(L, value);
  lua_setfield(L, -2, field);
}

static inline void set_boolean(lua_State *L, const char *field, bool value) {
  lua_pushboolean(L, value);
  lua_setfield(L, -2, field);
}

static inline void set_string(lua_State *L, const char *field, const char *value) {
  lua_pushstring(L, value);
  lua_setfield(L, -2, field);
}

static inline void append(lua_State *L, int list) {
  lua_rawseti(L, list, (lua_Integer)lua_rawlen(L, list) + 1);
}

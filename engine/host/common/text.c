/* Unicode text, by utf8proc. */
#include <stdlib.h>
#include <utf8proc.h>

#include "common.h"

enum { REPLACEMENT = 0xFFFD, DROPPED = -1 };

typedef utf8proc_int32_t Code;

/* Pushes the first argument with each character changed. A stray byte counts as U+FFFD. */
static int push_mapped(lua_State *L, Code (*change)(Code)) {
  size_t size = 0;
  const utf8proc_uint8_t *text = (const utf8proc_uint8_t *)luaL_checklstring(L, 1, &size);
  luaL_Buffer buffer;
  luaL_buffinit(L, &buffer);
  for (size_t at = 0; at < size;) {
    Code code = 0;
    utf8proc_ssize_t taken = utf8proc_iterate(text + at, (utf8proc_ssize_t)(size - at), &code);
    at += taken > 0 ? (size_t)taken : 1;
    code = change(taken > 0 ? code : REPLACEMENT);
    utf8proc_uint8_t bytes[4];
    if (code != DROPPED)
      luaL_addlstring(&buffer, (const char *)bytes, (size_t)utf8proc_encode_char(code, bytes));
  }
  luaL_pushresult(&buffer);
  return 1;
}

static Code unchanged(Code code) { return code; }

static Code harmless(Code code) {
  const utf8proc_property_t *property = utf8proc_get_property(code);
  switch (property->bidi_class) {
  case UTF8PROC_BIDI_CLASS_LRE:
  case UTF8PROC_BIDI_CLASS_LRO:
  case UTF8PROC_BIDI_CLASS_RLE:
  case UTF8PROC_BIDI_CLASS_RLO:
  case UTF8PROC_BIDI_CLASS_LRI:
  case UTF8PROC_BIDI_CLASS_RLI:
  case UTF8PROC_BIDI_CLASS_FSI: return DROPPED;
  default: break;
  }
  bool breaks = property->category == UTF8PROC_CATEGORY_CC ||
                property->category == UTF8PROC_CATEGORY_ZL ||
                property->category == UTF8PROC_CATEGORY_ZP;
  return breaks ? ' ' : code;
}

static int push_normal(lua_State *L, utf8proc_uint8_t *(*form)(const utf8proc_uint8_t *)) {
  push_mapped(L, harmless);
  char *normal = (char *)form((const utf8proc_uint8_t *)lua_tostring(L, -1));
  if (!normal) return luaL_error(L, "not enough memory");
  lua_pushstring(L, normal);
  free(normal);
  return 1;
}

static int valid(lua_State *L) { return push_mapped(L, unchanged); }
static int upper(lua_State *L) { return push_mapped(L, utf8proc_toupper); }
static int printable(lua_State *L) { return push_normal(L, utf8proc_NFC); }
static int folded(lua_State *L) { return push_normal(L, utf8proc_NFKC_Casefold); }

static int columns(lua_State *L) {
  lua_pushinteger(L, utf8proc_charwidth((Code)luaL_checkinteger(L, 1)));
  return 1;
}

int luaopen_host_text(lua_State *L) {
  static const luaL_Reg functions[] = {{"valid", valid},         {"upper", upper},
                                       {"printable", printable}, {"folded", folded},
                                       {"columns", columns},     {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}

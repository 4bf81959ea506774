/* Fonts, and text drawn with one. Each keeps its window alive. */
#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <utf8proc.h>

#include "host.h"

#define FONT_TYPE "host.Font"

static TTF_Font *check_font(lua_State *L, int index) { return check_slot(L, index, FONT_TYPE); }

static int new_font(lua_State *L) {
  check_window(L);
  const char *path = luaL_checkstring(L, 2);
  int pixels = check_integer(L, arg_at(3, "size"), NULL, (Range){1, 1000});
  long face = (long)luaL_optinteger(L, 4, 0);
  void **slot = push_slot(L, FONT_TYPE);
  *slot = TTF_OpenFontIndex(path, pixels, face);
  if (!*slot) return luaL_error(L, "cannot open the font %s: %s", path, SDL_GetError());
  TTF_SetFontHinting(*slot, TTF_HINTING_LIGHT_SUBPIXEL);
  return 1;
}

/* The system's best font that has a character. Those of fixed sizes could not match the text. */
static int find_font(lua_State *L) {
  FcChar32 code = (FcChar32)luaL_checkinteger(L, 2);
  FcCharSet *wanted = FcCharSetCreate();
  FcCharSetAddChar(wanted, code);
  FcPattern *pattern =
      FcPatternBuild(NULL, FC_FAMILY, FcTypeString, "sans-serif", FC_CHARSET, FcTypeCharSet, wanted,
                     FC_OUTLINE, FcTypeBool, FcTrue, FC_WEIGHT, FcTypeInteger,
                     lua_toboolean(L, 3) ? FC_WEIGHT_DEMIBOLD : FC_WEIGHT_REGULAR, (char *)NULL);
  FcConfigSubstitute(NULL, pattern, FcMatchPattern);
  FcDefaultSubstitute(pattern);
  FcResult result = FcResultNoMatch;
  FcPattern *match = FcFontMatch(NULL, pattern, &result);
  FcChar8 *path = NULL;
  FcCharSet *has = NULL;
  FcBool scales = FcFalse;
  int face = 0, count = 0;
  if (match && FcPatternGetCharSet(match, FC_CHARSET, 0, &has) == FcResultMatch &&
      FcCharSetHasChar(has, code) &&
      FcPatternGetBool(match, FC_OUTLINE, 0, &scales) == FcResultMatch && scales &&
      FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch) {
    FcPatternGetInteger(match, FC_INDEX, 0, &face);
    lua_pushstring(L, (const char *)path);
    lua_pushinteger(L, face);
    count = 2;
  }
  if (match) FcPatternDestroy(match);
  FcPatternDestroy(pattern);
  FcCharSetDestroy(wanted);
  return count;
}

/* SDL_ttf shapes from left to right unless it is told otherwise. */
static const char *check_text(lua_State *L, int index, TTF_Font *font) {
  const char *text = luaL_checkstring(L, index);
  utf8proc_int32_t first = 0;
  utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &first);
  int class = utf8proc_get_property(first)->bidi_class;
  bool arabic = class == UTF8PROC_BIDI_CLASS_AL;
  TTF_SetFontDirection(font, arabic || class == UTF8PROC_BIDI_CLASS_R ? TTF_DIRECTION_RTL
                                                                      : TTF_DIRECTION_LTR);
  TTF_SetFontScriptName(font, arabic ? "Arab" : "Zzzz");
  return text;
}

static int new_text(lua_State *L) {
  check_window(L);
  TTF_Font *font = check_font(L, 2);
  const char *text = check_text(L, 3, font);
  return push_image(L, TTF_RenderUTF8_Blended(font, text, (SDL_Color){255, 255, 255, 255}));
}

static int measure(lua_State *L) {
  TTF_Font *font = check_font(L, 1);
  int width = 0;
  TTF_SizeUTF8(font, check_text(L, 2, font), &width, NULL);
  lua_pushinteger(L, width);
  return 1;
}

static int has(lua_State *L) {
  lua_pushboolean(L, TTF_GlyphIsProvided32(check_font(L, 1), (Uint32)luaL_checkinteger(L, 2)));
  return 1;
}

static int ascent(lua_State *L) {
  lua_pushinteger(L, TTF_FontAscent(check_font(L, 1)));
  return 1;
}

static int free_font(lua_State *L) {
  TTF_CloseFont(check_font(L, 1));
  return 0;
}

void register_font_type(lua_State *L) {
  static const luaL_Reg methods[] = {
      {"measure", measure}, {"has", has}, {"ascent", ascent}, {NULL, NULL}};
  register_type(L, FONT_TYPE, methods, free_font);
}

const luaL_Reg FONT_METHODS[] = {
    {"newFont", new_font}, {"findFont", find_font}, {"newText", new_text}, {NULL, NULL}};

/* Textures, made from pixels or from text. Each keeps its window alive. */
#include <SDL_ttf.h>

#include "host.h"

#define IMAGE_TYPE "host.Image"
#define FONT_TYPE "host.Font"
#define DEGREES_PER_RADIAN 57.29577951308232

enum { LARGEST_IMAGE = 4096 };

/* The slot is made first, so that a Lua error cannot leak what goes in it. */
static void **push_slot(lua_State *L, const char *type) {
  void **slot = lua_newuserdatauv(L, sizeof *slot, 1);
  *slot = NULL;
  luaL_setmetatable(L, type);
  lua_pushvalue(L, 1);
  lua_setiuservalue(L, -2, 1);
  return slot;
}

static void *check_slot(lua_State *L, int index, const char *type) {
  return *(void **)luaL_checkudata(L, index, type);
}

/* Takes the surface. Returns the image on top of the stack, its width and its height. */
static int finish_image(lua_State *L, void **slot, SDL_Surface *surface) {
  if (!surface) return luaL_error(L, "cannot make an image: %s", SDL_GetError());
  *slot = SDL_CreateTextureFromSurface(check_window(L)->renderer, surface);
  lua_pushinteger(L, surface->w);
  lua_pushinteger(L, surface->h);
  SDL_FreeSurface(surface);
  return 3;
}

/* Reads a width, a height and RGBA bytes. The surface borrows the bytes. */
static SDL_Surface *check_pixels(lua_State *L) {
  int width = check_integer(L, arg_at(2, "width"), NULL, (Range){1, LARGEST_IMAGE});
  int height = check_integer(L, arg_at(3, "height"), NULL, (Range){1, LARGEST_IMAGE});
  size_t size = 0;
  const char *pixels = luaL_checklstring(L, 4, &size);
  luaL_argcheck(L, size == (size_t)width * (size_t)height * 4, 4, "needs four bytes a pixel");
  return SDL_CreateRGBSurfaceWithFormatFrom((void *)pixels, width, height, 32, width * 4,
                                            SDL_PIXELFORMAT_RGBA32);
}

static int new_image(lua_State *L) {
  check_window(L);
  void **slot = push_slot(L, IMAGE_TYPE);
  return finish_image(L, slot, check_pixels(L));
}

static int set_icon(lua_State *L) {
  SDL_Window *window = check_window(L)->window;
  SDL_Surface *icon = check_pixels(L);
  SDL_SetWindowIcon(window, icon);
  SDL_FreeSurface(icon);
  return 0;
}

static int new_font(lua_State *L) {
  check_window(L);
  const char *path = luaL_checkstring(L, 2);
  int pixels = check_integer(L, arg_at(3, "size"), NULL, (Range){1, 1000});
  void **slot = push_slot(L, FONT_TYPE);
  *slot = TTF_OpenFont(path, pixels);
  if (!*slot) return luaL_error(L, "cannot open the font %s: %s", path, SDL_GetError());
  TTF_SetFontHinting(*slot, TTF_HINTING_LIGHT_SUBPIXEL);
  return 1;
}

static int new_text(lua_State *L) {
  check_window(L);
  TTF_Font *font = check_slot(L, 2, FONT_TYPE);
  const char *text = luaL_checkstring(L, 3);
  void **slot = push_slot(L, IMAGE_TYPE);
  return finish_image(L, slot, TTF_RenderUTF8_Blended(font, text, (SDL_Color){255, 255, 255, 255}));
}

static int measure(lua_State *L) {
  int width = 0;
  TTF_SizeUTF8(check_slot(L, 1, FONT_TYPE), luaL_checkstring(L, 2), &width, NULL);
  lua_pushinteger(L, width);
  return 1;
}

static int draw(lua_State *L) {
  SDL_Renderer *renderer = check_window(L)->renderer;
  SDL_Texture *image = check_slot(L, 2, IMAGE_TYPE);
  SDL_FRect area = {check_float(L, 3), check_float(L, 4), check_float(L, 5), check_float(L, 6)};
  SDL_Color tint = check_colour(L, 7);
  SDL_SetTextureColorMod(image, tint.r, tint.g, tint.b);
  SDL_SetTextureAlphaMod(image, tint.a);
  SDL_RenderCopyExF(renderer, image, NULL, &area, luaL_optnumber(L, 9, 0) * DEGREES_PER_RADIAN,
                    NULL, SDL_FLIP_NONE);
  return 0;
}

static int free_image(lua_State *L) {
  SDL_Texture *image = check_slot(L, 1, IMAGE_TYPE);
  if (image) SDL_DestroyTexture(image);
  return 0;
}

static int free_font(lua_State *L) {
  TTF_CloseFont(check_slot(L, 1, FONT_TYPE));
  return 0;
}

static void register_type(lua_State *L, const char *name, const luaL_Reg methods[],
                          lua_CFunction finalise) {
  push_type(L, name, methods);
  lua_pushcfunction(L, finalise);
  lua_setfield(L, -2, "__gc");
  lua_pop(L, 1);
}

void register_image_types(lua_State *L) {
  register_type(L, IMAGE_TYPE, (const luaL_Reg[]){{NULL, NULL}}, free_image);
  register_type(L, FONT_TYPE, (const luaL_Reg[]){{"measure", measure}, {NULL, NULL}}, free_font);
}

const luaL_Reg IMAGE_METHODS[] = {{"newImage", new_image}, {"setIcon", set_icon},
                                  {"newFont", new_font},   {"newText", new_text},
                                  {"draw", draw},          {NULL, NULL}};

/* Textures, made from pixels. Each keeps its window alive. */
#include "host.h"

#define IMAGE_TYPE "host.Image"
#define DEGREES_PER_RADIAN 57.29577951308232

enum { LARGEST_IMAGE = 4096 };

/* The slot is made first, so that a Lua error cannot leak what goes in it. */
void **push_slot(lua_State *L, const char *type) {
  void **slot = lua_newuserdatauv(L, sizeof *slot, 1);
  *slot = NULL;
  luaL_setmetatable(L, type);
  lua_pushvalue(L, 1);
  lua_setiuservalue(L, -2, 1);
  return slot;
}

void *check_slot(lua_State *L, int index, const char *type) {
  return *(void **)luaL_checkudata(L, index, type);
}

int push_image(lua_State *L, SDL_Surface *surface) {
  if (!surface) return luaL_error(L, "cannot make an image: %s", SDL_GetError());
  void **slot = push_slot(L, IMAGE_TYPE);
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
  return push_image(L, check_pixels(L));
}

static int set_icon(lua_State *L) {
  SDL_Window *window = check_window(L)->window;
  SDL_Surface *icon = check_pixels(L);
  SDL_SetWindowIcon(window, icon);
  SDL_FreeSurface(icon);
  return 0;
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

void register_type(lua_State *L, const char *name, const luaL_Reg methods[],
                   lua_CFunction finalise) {
  push_type(L, name, methods);
  lua_pushcfunction(L, finalise);
  lua_setfield(L, -2, "__gc");
  lua_pop(L, 1);
}

void register_image_type(lua_State *L) {
  register_type(L, IMAGE_TYPE, (const luaL_Reg[]){{NULL, NULL}}, free_image);
}

const luaL_Reg IMAGE_METHODS[] = {
    {"newImage", new_image}, {"setIcon", set_icon}, {"draw", draw}, {NULL, NULL}};

/* Opening the window, and showing frames in it. */
#include <SDL_ttf.h>
#include <stb_image_write.h>

#include "host.h"

static int close_window(lua_State *L) {
  Window *self = check_window(L);
  if (self->renderer) SDL_DestroyRenderer(self->renderer);
  if (self->window) SDL_DestroyWindow(self->window);
  SDL_QuitSubSystem(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER);
  return 0;
}

/* With no display SDL falls back to a driver that shows nothing, and reports success. */
static bool has_display(void) {
  const char *driver = SDL_GetCurrentVideoDriver(), *asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  return (asked_for && *asked_for) ||
         (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0);
}

static int open_window(lua_State *L) {
  const char *title = luaL_checkstring(L, 1);
  int width = (int)luaL_checkinteger(L, 2), height = (int)luaL_checkinteger(L, 3);
  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  /* With no folder in which to look for its socket, libwayland would complain on standard error. */
  if (!SDL_getenv("XDG_RUNTIME_DIR")) SDL_setenv("WAYLAND_DISPLAY", "/dev/null", 0);
  if (SDL_InitSubSystem(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0 || TTF_Init() != 0)
    return push_sdl_failure(L);
  if (!has_display()) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER);
    SDL_SetError("there is no display");
    return push_sdl_failure(L);
  }

  Window *self = lua_newuserdatauv(L, sizeof *self, 0);
  *self = (Window){0};
  luaL_setmetatable(L, WINDOW_TYPE);
  SDL_Rect desktop = {0, 0, width, height};
  SDL_GetDisplayUsableBounds(0, &desktop);
  self->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                  SDL_min(width, desktop.w), SDL_min(height, desktop.h),
                                  SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (self->window)
    self->renderer = SDL_CreateRenderer(self->window, -1, SDL_RENDERER_PRESENTVSYNC);
  if (!self->renderer) return push_sdl_failure(L);
  SDL_SetWindowMinimumSize(self->window, 320, 320);
  SDL_SetRenderDrawBlendMode(self->renderer, SDL_BLENDMODE_BLEND);
  SDL_StopTextInput();
  return 1;
}

static int size(lua_State *L) {
  int width = 0, height = 0;
  SDL_GetRendererOutputSize(check_window(L)->renderer, &width, &height);
  lua_pushinteger(L, width);
  lua_pushinteger(L, height);
  lua_pushnumber(L, pixel_density(check_window(L)));
  return 3;
}

/* SDL has no way to ask the desktop. */
static int prefers_calm(lua_State *L) {
  lua_pushboolean(L, false);
  return 1;
}

static int copy(lua_State *L) {
  SDL_SetClipboardText(luaL_checkstring(L, 2));
  return 0;
}

static int paste(lua_State *L) {
  char *text = SDL_GetClipboardText();
  lua_pushstring(L, text ? text : "");
  SDL_free(text);
  return 1;
}

static int open_elsewhere(lua_State *L) {
  if (SDL_OpenURL(luaL_checkstring(L, 2)) != 0) return push_sdl_failure(L);
  lua_pushboolean(L, true);
  return 1;
}

static int refresh_rate(lua_State *L) {
  SDL_DisplayMode mode = {0};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(check_window(L)->window), &mode);
  lua_pushinteger(L, SDL_max(mode.refresh_rate, 60));
  return 1;
}

static int resize(lua_State *L) {
  SDL_SetWindowSize(check_window(L)->window, (int)luaL_checkinteger(L, 2),
                    (int)luaL_checkinteger(L, 3));
  return 0;
}

static int toggle_fullscreen(lua_State *L) {
  SDL_Window *window = check_window(L)->window;
  SDL_SetWindowFullscreen(window, SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN
                                      ? 0
                                      : SDL_WINDOW_FULLSCREEN_DESKTOP);
  return 0;
}

static int clip(lua_State *L) {
  SDL_Renderer *renderer = check_window(L)->renderer;
  if (lua_isnoneornil(L, 2)) {
    SDL_RenderSetClipRect(renderer, NULL);
  } else {
    SDL_Rect area = {(int)luaL_checkinteger(L, 2), (int)luaL_checkinteger(L, 3),
                     (int)luaL_checkinteger(L, 4), (int)luaL_checkinteger(L, 5)};
    SDL_RenderSetClipRect(renderer, &area);
  }
  return 0;
}

static int clear(lua_State *L) {
  SDL_Renderer *renderer = check_window(L)->renderer;
  SDL_Color colour = check_colour(L, 2);
  SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
  SDL_RenderClear(renderer);
  return 0;
}

static int present(lua_State *L) {
  SDL_RenderPresent(check_window(L)->renderer);
  return 0;
}

/* With a size, sends drawing to a picture off the screen. With none, throws that away. */
static int offscreen(lua_State *L) {
  SDL_Renderer *renderer = check_window(L)->renderer;
  SDL_Texture *picture = SDL_GetRenderTarget(renderer);
  SDL_SetRenderTarget(renderer, NULL);
  if (picture) SDL_DestroyTexture(picture);
  if (lua_isnoneornil(L, 2)) return 0;
  picture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                              (int)luaL_checkinteger(L, 2), (int)luaL_checkinteger(L, 3));
  if (!picture || SDL_SetRenderTarget(renderer, picture) != 0)
    return luaL_error(L, "cannot make a picture: %s", SDL_GetError());
  return 0;
}

static void add_to_buffer(void *buffer, void *bytes, int count) {
  luaL_addlstring(buffer, bytes, (size_t)count);
}

static int png(lua_State *L) {
  SDL_Renderer *renderer = check_window(L)->renderer;
  int width = 0, height = 0;
  SDL_GetRendererOutputSize(renderer, &width, &height);
  void *pixels = lua_newuserdatauv(L, (size_t)width * (size_t)height * 3, 0);
  if (SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB24, pixels, width * 3) != 0)
    return luaL_error(L, "cannot read the picture: %s", SDL_GetError());
  luaL_Buffer file;
  luaL_buffinit(L, &file);
  if (!stbi_write_png_to_func(add_to_buffer, &file, width, height, 3, pixels, width * 3))
    return luaL_error(L, "not enough memory for the picture");
  luaL_pushresult(&file);
  return 1;
}

int luaopen_host_window(lua_State *L) {
  static const luaL_Reg methods[] = {{"size", size},
                                     {"refreshRate", refresh_rate},
                                     {"resize", resize},
                                     {"toggleFullscreen", toggle_fullscreen},
                                     {"clip", clip},
                                     {"clear", clear},
                                     {"present", present},
                                     {"png", png},
                                     {"offscreen", offscreen},
                                     {"prefersCalm", prefers_calm},
                                     {"copy", copy},
                                     {"paste", paste},
                                     {"openElsewhere", open_elsewhere},
                                     {NULL, NULL}};
  static const luaL_Reg functions[] = {{"open", open_window}, {NULL, NULL}};
  register_image_type(L);
  register_font_type(L);
  push_type(L, WINDOW_TYPE, methods);
  lua_pushcfunction(L, close_window);
  lua_setfield(L, -2, "__gc");
  lua_getfield(L, -1, "__index");
  luaL_setfuncs(L, SHAPE_METHODS, 0);
  luaL_setfuncs(L, IMAGE_METHODS, 0);
  luaL_setfuncs(L, FONT_METHODS, 0);
  luaL_setfuncs(L, INPUT_METHODS, 0);
  luaL_setfuncs(L, POSTING_METHODS, 0);
  luaL_newlib(L, functions);
  return 1;
}

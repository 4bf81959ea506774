cmake_minimum_required(VERSION 3.18)
project(hogline VERSION 0.2.0 DESCRIPTION "A curling game and engine" LANGUAGES C)

option(HOGLINE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds differently, and the same shot must give the same bits everywhere.
add_compile_options(-Wall -Wextra -Wshadow -ffp-contract=off -fno-math-errno -fno-trapping-math -fopenmp-simd -fno-plt)
# GCC 12 fuses pairs of them even so, in code that looks like a complex product.
add_compile_options($<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
# The physics joins conditions with & and |, because the same lines are compiled for vectors.
add_compile_options($<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-bitwise-instead-of-logical>)
if(HOGLINE_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -g1 -O1 -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
elseif(NOT EMSCRIPTEN)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)
endif()

set(font_folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts)
set(font_subfolders opentype/inter truetype/inter inter rsms-inter-fonts)
find_file(HOGLINE_FONT NAMES Inter-Regular.otf Inter-Regular.ttf
  PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} NO_CMAKE_FIND_ROOT_PATH DOC "The font for text" REQUIRED)
find_file(HOGLINE_BOLD_FONT NAMES Inter-SemiBold.otf Inter-SemiBold.ttf
  PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} NO_CMAKE_FIND_ROOT_PATH DOC "The font for headings" REQUIRED)

if(EMSCRIPTEN)
  add_compile_options(-msimd128)
  set(LUA_INCLUDE_DIR ${LUA_SOURCE}/src)
  add_subdirectory(engine)
  return()
endif()

find_package(Lua 5.4 EXACT REQUIRED)
find_package(OpenMP)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.22 SDL2_ttf>=2.20 stb fontconfig libutf8proc)
pkg_search_module(LUV REQUIRED IMPORTED_TARGET lua5.4-luv libluv)
pkg_check_modules(NET REQUIRED IMPORTED_TARGET libwebsockets>=4.1 libuv libcrypto)

add_subdirectory(engine)

enable_testing()
add_subdirectory(tests)

# The module goes where stock Lua looks, which is `lib` even on systems that use `lib64`.
install(TARGETS hogline_installed DESTINATION bin)
install(DIRECTORY scripts ai assets DESTINATION share/hogline PATTERN training EXCLUDE)
# The page is built apart, by ./run web. With it, an installed `hogline serve` has one to serve.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/build/web DESTINATION share/hogline OPTIONAL)
install(TARGETS core DESTINATION lib/lua/5.4/hogline)
install(DIRECTORY scripts/hogline DESTINATION share/lua/5.4)
install(FILES assets/hogline.desktop DESTINATION share/applications)
install(FILES assets/hogline.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES README.md DESTINATION share/doc/hogline)
install(DIRECTORY docs DESTINATION share/doc/hogline)

find_program(SCDOC scdoc)
if(SCDOC)
  add_custom_command(OUTPUT hogline.6.gz DEPENDS docs/hogline.6.scd
    COMMAND ${SCDOC} < ${PROJECT_SOURCE_DIR}/docs/hogline.6.scd | gzip -9n > hogline.6.gz)
  add_custom_target(manual ALL DEPENDS hogline.6.gz)
  install(FILES ${PROJECT_BINARY_DIR}/hogline.6.gz DESTINATION share/man/man6)
endif()

# Both descriptions of the C library find it from where they are, so an install can be moved.
include(CMakePackageConfigHelpers)
configure_file(engine/hogline.pc.in hogline.pc @ONLY)
write_basic_package_version_file(hogline-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS libhogline EXPORT hogline DESTINATION lib)
install(FILES engine/include/hogline.h DESTINATION include)
install(FILES ${PROJECT_BINARY_DIR}/hogline.pc DESTINATION lib/pkgconfig)
install(EXPORT hogline FILE hogline-config.cmake NAMESPACE hogline:: DESTINATION lib/cmake/hogline)
install(FILES ${PROJECT_BINARY_DIR}/hogline-config-version.cmake DESTINATION lib/cmake/hogline)

include(engine/package/debian.cmake)

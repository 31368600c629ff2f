# For add_subdirectory and FetchContent: builds the library with cargo, and defines
# dxpack::dxpack (shared) and dxpack::static.
cmake_minimum_required(VERSION 3.16)
project(dxpack LANGUAGES C)

if(WIN32)
  # Rust's default target may have another width or C runtime than this build.
  if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    set(arch i686)
  elseif(CMAKE_C_COMPILER_ARCHITECTURE_ID STREQUAL "ARM64")
    set(arch aarch64)
  else()
    set(arch x86_64)
  endif()
  if(MINGW)
    set(windows_target ${arch}-pc-windows-gnu)
  else()
    set(windows_target ${arch}-pc-windows-msvc)
  endif()
endif()
set(DXPACK_RUST_TARGET "${windows_target}" CACHE STRING "Rust's target triple, or empty for the host")
set(DXPACK_RUST_PROFILE release CACHE STRING "release or debug")
set(DXPACK_TARGET_DIR "${PROJECT_BINARY_DIR}/target" CACHE PATH "Where cargo builds")
find_program(DXPACK_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
if(NOT DXPACK_CARGO)
  message(FATAL_ERROR "dxpack needs Rust's cargo. Install it, or set DXPACK_CARGO to its path.")
endif()

set(arguments -p dxpack-capi --target-dir "${DXPACK_TARGET_DIR}")
set(built "${DXPACK_TARGET_DIR}")
if(DXPACK_RUST_TARGET)
  list(APPEND arguments --target ${DXPACK_RUST_TARGET})
  string(APPEND built "/${DXPACK_RUST_TARGET}")
endif()
if(DXPACK_RUST_PROFILE STREQUAL "release")
  list(APPEND arguments --release)
endif()
string(APPEND built "/${DXPACK_RUST_PROFILE}")

include(capi/package/dxpack-targets.cmake)
dxpack_add_targets("${PROJECT_SOURCE_DIR}/include" "${built}" "${built}" GLOBAL)
set_target_properties(dxpack::dxpack PROPERTIES IMPORTED_NO_SONAME TRUE)

get_target_property(shared dxpack::dxpack IMPORTED_LOCATION)
get_target_property(static dxpack::static IMPORTED_LOCATION)
if(WIN32)
  get_target_property(import dxpack::dxpack IMPORTED_IMPLIB)
endif()
add_custom_target(dxpack_cargo ALL
  COMMAND "${DXPACK_CARGO}" build ${arguments}
  BYPRODUCTS "${shared}" "${static}" ${import}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)
add_dependencies(dxpack::dxpack dxpack_cargo)
add_dependencies(dxpack::static dxpack_cargo)

# Cargo's archive also defines names of libm and of Rust's runtime. Hiding them takes a shell and binutils.
if(CMAKE_HOST_UNIX AND NOT APPLE AND NOT MSVC)
  set(own_names "${PROJECT_BINARY_DIR}/libdxpack.a")
  set(script "${PROJECT_SOURCE_DIR}/capi/package/static-library.sh")
  add_custom_command(OUTPUT "${own_names}"
    COMMAND "${CMAKE_COMMAND}" -E env "CC=${CMAKE_C_COMPILER}" "${script}" "${static}" "${own_names}"
    DEPENDS dxpack_cargo "${static}" "${script}"
    VERBATIM)
  add_custom_target(dxpack_static DEPENDS "${own_names}")
  set_target_properties(dxpack::static PROPERTIES IMPORTED_LOCATION "${own_names}")
  add_dependencies(dxpack::static dxpack_static)
endif()

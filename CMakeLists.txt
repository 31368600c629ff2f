# For add_subdirectory and FetchContent: builds the library with cargo, and defines the targets of
# capi/package/dxpack-targets.cmake.
cmake_minimum_required(VERSION 3.16)
project(dxpack LANGUAGES C)

set(DXPACK_RUST_TARGET "" CACHE STRING "Rust's target triple, or empty to follow the C compiler")
set(DXPACK_RUST_PROFILE release CACHE STRING "release or debug")
set(DXPACK_TARGET_DIR "${PROJECT_BINARY_DIR}/target" CACHE PATH "Where cargo builds")
find_program(DXPACK_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
if(NOT DXPACK_CARGO)
  message(FATAL_ERROR "dxpack needs Rust's cargo. Install it, or set DXPACK_CARGO to its path.")
endif()

# Rust's triple for the code that the C compiler makes, which its macros tell.
function(dxpack_follow_compiler result)
  include(CheckSymbolExists)
  set(CMAKE_REQUIRED_QUIET TRUE)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  foreach(pair __x86_64__=x86_64 _M_X64=x86_64 __i386__=i686 _M_IX86=i686 __aarch64__=aarch64 _M_ARM64=aarch64)
    string(REPLACE = ";" pair ${pair})
    list(GET pair 0 macro)
    check_symbol_exists(${macro} stdlib.h DXPACK_HAS${macro})
    if(DXPACK_HAS${macro})
      list(GET pair 1 arch)
      break()
    endif()
  endforeach()
  check_symbol_exists(__GLIBC__ stdlib.h DXPACK_HAS_GLIBC)
  if(MINGW)
    set(system pc-windows-gnu)
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Windows")
    set(system pc-windows-msvc)
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Darwin")
    set(system apple-darwin)
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND DXPACK_HAS_GLIBC)
    set(system unknown-linux-gnu)
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(system unknown-linux-musl)
  endif()
  if(NOT DEFINED arch OR NOT DEFINED system)
    message(FATAL_ERROR "dxpack cannot tell which single Rust target suits this compiler. Set DXPACK_RUST_TARGET.")
  endif()
  set(${result} ${arch}-${system} PARENT_SCOPE)
endfunction()

# A parent project may have variables of these names.
unset(arch)
unset(system)
set(target "${DXPACK_RUST_TARGET}")
if(NOT target)
  dxpack_follow_compiler(target)
endif()
execute_process(COMMAND "${DXPACK_CARGO}" -vV OUTPUT_VARIABLE about_cargo)

set(arguments --locked -p dxpack-capi --target-dir "${DXPACK_TARGET_DIR}")
set(built "${DXPACK_TARGET_DIR}")
if(NOT about_cargo MATCHES "host: ${target}[\r\n]")
  list(APPEND arguments --target ${target})
  string(APPEND built "/${target}")
  if(CMAKE_CROSSCOMPILING AND NOT MSVC)
    list(APPEND arguments --config "target.${target}.linker='${CMAKE_C_COMPILER}'")
  endif()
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

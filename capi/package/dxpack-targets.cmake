# Defines dxpack::dxpack (shared), dxpack::static, and dxpack::compat and dxpack::compat_static, which
# add our DirectXPackedVector.h to those.
function(dxpack_add_targets include_dir library_dir dll_dir)
  add_library(dxpack::dxpack SHARED IMPORTED ${ARGN})
  add_library(dxpack::static STATIC IMPORTED ${ARGN})
  set(static "${CMAKE_STATIC_LIBRARY_PREFIX}dxpack${CMAKE_STATIC_LIBRARY_SUFFIX}")
  if(WIN32)
    set(shared "${dll_dir}/dxpack.dll")
    set(import "${CMAKE_STATIC_LIBRARY_PREFIX}dxpack.dll${CMAKE_STATIC_LIBRARY_SUFFIX}")
    set_target_properties(dxpack::dxpack PROPERTIES IMPORTED_IMPLIB "${library_dir}/${import}")
    set(system_libraries ntdll userenv ws2_32 dbghelp)
  else()
    set(shared "${library_dir}/libdxpack${CMAKE_SHARED_LIBRARY_SUFFIX}")
    set(system_libraries -pthread m ${CMAKE_DL_LIBS})
  endif()
  # Unused parts stay out of the program. MSVC's linker sees to that by itself, except under /DEBUG.
  if(APPLE)
    set(link_options LINKER:-dead_strip)
  elseif(NOT WIN32 OR MINGW)
    set(link_options LINKER:--gc-sections)
  endif()
  set_target_properties(dxpack::dxpack PROPERTIES
    IMPORTED_LOCATION "${shared}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")
  set_target_properties(dxpack::static PROPERTIES
    IMPORTED_LOCATION "${library_dir}/${static}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}"
    INTERFACE_LINK_LIBRARIES "${system_libraries}"
    INTERFACE_LINK_OPTIONS "${link_options}")

  add_library(dxpack::compat INTERFACE IMPORTED ${ARGN})
  add_library(dxpack::compat_static INTERFACE IMPORTED ${ARGN})
  set_target_properties(dxpack::compat PROPERTIES INTERFACE_LINK_LIBRARIES dxpack::dxpack)
  set_target_properties(dxpack::compat_static PROPERTIES INTERFACE_LINK_LIBRARIES dxpack::static)
  set_target_properties(dxpack::compat dxpack::compat_static PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}/compat")
  # A system folder would be searched after the others, and so after Microsoft's.
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.25)
    set_target_properties(dxpack::compat dxpack::compat_static PROPERTIES SYSTEM OFF)
  endif()
endfunction()

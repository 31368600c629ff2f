# Defines dxpack::dxpack (shared) and dxpack::static from libraries that cargo built.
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
  set_target_properties(dxpack::dxpack PROPERTIES
    IMPORTED_LOCATION "${shared}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}")
  set_target_properties(dxpack::static PROPERTIES
    IMPORTED_LOCATION "${library_dir}/${static}"
    INTERFACE_INCLUDE_DIRECTORIES "${include_dir}"
    INTERFACE_LINK_LIBRARIES "${system_libraries}")
endfunction()

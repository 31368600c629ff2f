if(NOT TARGET dxpack::dxpack)
  include("${CMAKE_CURRENT_LIST_DIR}/dxpack-targets.cmake")
  get_filename_component(dxpack_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  dxpack_add_targets("${dxpack_PREFIX}/include" "${dxpack_PREFIX}/lib" "${dxpack_PREFIX}/bin")
  # The files that the links lead to, so that install(IMPORTED_RUNTIME_ARTIFACTS) copies them.
  if(APPLE)
    set_target_properties(dxpack::dxpack PROPERTIES
      IMPORTED_LOCATION "${dxpack_PREFIX}/lib/libdxpack.@ABI@.dylib" IMPORTED_SONAME "@rpath/libdxpack.@ABI@.dylib")
  elseif(NOT WIN32)
    set_target_properties(dxpack::dxpack PROPERTIES
      IMPORTED_LOCATION "${dxpack_PREFIX}/lib/libdxpack.so.@VERSION@" IMPORTED_SONAME "libdxpack.so.@ABI@")
  endif()
endif()

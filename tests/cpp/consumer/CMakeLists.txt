# A separate project. It finds an installed dxpack, or builds the one at DXPACK_SOURCE.
cmake_minimum_required(VERSION 3.16)
project(consumer LANGUAGES CXX)

if(DXPACK_SOURCE)
  include(FetchContent)
  FetchContent_Declare(dxpack SOURCE_DIR "${DXPACK_SOURCE}")
  FetchContent_MakeAvailable(dxpack)
else()
  find_package(dxpack 0.1 REQUIRED)
endif()

add_executable(shared main.cpp)
target_link_libraries(shared PRIVATE dxpack::dxpack)
add_executable(static main.cpp)
target_link_libraries(static PRIVATE dxpack::static)

cmake_minimum_required(VERSION 3.24)
project(Hearsay VERSION 0.4.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_CHECKED "-O1 -g1 -D_GLIBCXX_ASSERTIONS") # For the sanitizers.

# Fused multiply-adds would make a run's bytes depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# GCC 12 raises these wrongly inside Boost.Graph, std::optional and std::string.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-restrict>")

add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>) # libstdc++ 12 calls what it has deprecated.

if(EMSCRIPTEN) # Without this nothing that is thrown can be caught.
    add_compile_options(-fwasm-exceptions)
endif()

# A folder compiles as one unit, and GCC would spend a tenth of that time collecting its garbage.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)

# Qt 6.4's moc cannot parse libstdc++'s <concepts>, and has no need to.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # So that linting can have what moc writes without the libraries.

option(HEARSAY_CROWD "Without the crowd only the library is built, and a game must move the people" ON)

if(HEADERS_FROM) # A folder of these libraries alone, for a cross-compiler, which must not see this system's other headers.
    foreach(library Boost::headers nlohmann_json::nlohmann_json utf8cpp)
        add_library(${library} INTERFACE IMPORTED)
        target_include_directories(${library} INTERFACE ${HEADERS_FROM} ${HEADERS_FROM}/utf8cpp)
    endforeach()
    set(PFR_HEADERS ${HEADERS_FROM}/pfr)
    enable_language(C)
    add_library(utf8proc STATIC ${HEADERS_FROM}/utf8proc/utf8proc.c)
    target_compile_options(utf8proc PRIVATE -w)
    set_target_properties(utf8proc PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_include_directories(utf8proc PUBLIC ${HEADERS_FROM}/utf8proc)
    add_compile_definitions(UTF8PROC_STATIC) # For all alike, as they share a precompiled header.
else()
    find_package(Boost 1.74 REQUIRED)
    find_package(nlohmann_json 3.11 REQUIRED)
    find_package(utf8cpp REQUIRED)
    find_path(PFR_HEADERS boost/pfr/core.hpp HINTS ${PROJECT_SOURCE_DIR}/build/pfr/usr/include REQUIRED) # Boost 1.75 has it.
    find_library(utf8proc_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED) # Compiled in, so that a game needs no other file.
    add_library(utf8proc INTERFACE IMPORTED)
    target_link_libraries(utf8proc INTERFACE ${utf8proc_LIBRARY})
endif()
if(HEARSAY_CROWD)
    add_compile_definitions(HEARSAY_CROWD)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui PrintSupport Quick Svg Widgets)
    find_package(TBB REQUIRED)
    find_package(CLI11 REQUIRED)
    find_package(tsl-robin-map REQUIRED)
    find_package(EXPAT 2.4 REQUIRED)
    find_package(ZLIB REQUIRED)
    foreach(library Recast Detour csv jemalloc md4c minizip yaml zstd webp webpmux) # These ship no CMake files.
        find_library(${library}_LIBRARY ${library} REQUIRED)
    endforeach()
endif()

add_compile_definitions(HEARSAY_VERSION="${PROJECT_VERSION}")
set(standardHeaders <algorithm> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory> <optional> <ranges>
    <set> <span> <stop_token> <string> <unordered_map> <unordered_set> <variant> <vector>)

include(GNUInstallDirs)
include(cmake/Embed.cmake)
include(cmake/Layers.cmake)
add_subdirectory(model)
if(NOT HEARSAY_CROWD)
    return()
endif()
# From here on, optimising would cost more time in compiling than it saves.
add_compile_options($<$<CONFIG:Release>:-O1> $<$<CONFIG:Checked>:-O0>)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml)
if(QT_KNOWN_POLICY_QTP0004) # From Qt 6.8, the folders of a QML module each get a qmldir.
    qt_policy(SET QTP0004 NEW)
endif()
add_subdirectory(views)
add_subdirectory(app)

include(cmake/Package.cmake)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

# Each batch instantiates the same templates again, which costs more than our own code does. So with
# WHIPCRACK_QUICK_BUILD the layers are pooled in three batches: the rules, whatever else must be fast, and the rest.

# The folders and files in src that only wait for the user, or do little and seldom.
set(seldom_run_sources
    content/art/definitions content/art/palette content/art/sheet content/builtin content/checks content/folder/export
    content/folder/folder content/folder/json_files content/folder/slots content/inspection content/load
    game/core/fields game/levels/custom game/levels/custom_tiles game/levels/level_name game/levels/signs game/start game/summary
    game/screens/challenges game/screens/credits game/screens/ending game/screens/finale
    game/screens/intro game/screens/level_menu game/screens/records game/screens/scores
    game/screens/tunnel_man game/screens/tutorial
    formats/digest/state formats/level formats/replay/buttons formats/replay/number_list formats/replay/replay_reader
    formats/replay/replay_writer formats/replay/snapshot formats/save formats/text/pasted formats/text/text_numbers
    media/draw/level_map media/draw/overlays media/hud/captions media/hud/placard media/hud/screen_text
    session/conduct session/levels_in_reach session/review session/splits
    search/quest search/screens search/search search/seeds search/trim
    lab/clip lab/diff lab/facts lab/scene/expression lab/scene/fields lab/scene/parts lab/scene/readings
    lab/scene/scene_reader lab/scene/takes lab/scene/verdict
    import shell storage)
set(least_optimisation -O0 -ffunction-sections)

# A visitor to the page waits for every byte, so there all but the frame and its picture is made small.
if(EMSCRIPTEN)
    list(APPEND seldom_run_sources
        base content formats game/screens game/world media/audio media/hud search session
        media/draw/gif media/draw/glyphs media/draw/letters media/draw/pictures
        game/levels/chunks game/levels/edges game/levels/fixtures game/levels/floor_loot
        game/levels/generator game/levels/ice_caves game/levels/jungle game/levels/legends game/levels/mines
        game/levels/plan game/levels/population game/levels/progress game/levels/temple)
    set(least_optimisation -Oz)
endif()

if(pooling)
    set(pooled_layers base engine catalog content game formats media session search storage shell import lab)

    add_library(whipcrack_fast STATIC)
    whipcrack_unite(whipcrack_fast)
    whipcrack_share_headers(whipcrack_fast)
    target_include_directories(whipcrack_fast PUBLIC ${PROJECT_SOURCE_DIR}/src)
    # Of an inline function's copies the linker keeps the first, which must not be an unoptimised one.
    target_link_options(whipcrack_fast INTERFACE $<TARGET_OBJECTS:whipcrack_fast>)

    add_library(whipcrack_unoptimised STATIC EXCLUDE_FROM_ALL ${third_party}/fmt/src/format.cc)
    set_target_properties(whipcrack_unoptimised PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    whipcrack_share_headers(whipcrack_unoptimised)
    target_compile_options(whipcrack_unoptimised PRIVATE ${least_optimisation})
    target_link_libraries(whipcrack_unoptimised PUBLIC whipcrack_fast)
endif()

# Pools a layer's sources, and makes a target that stands for it. Further arguments are what it links to.
function(whipcrack_pool target sources)
    list(JOIN seldom_run_sources "|" unoptimised)
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR}/src ${source})
        if(path MATCHES "^(${unoptimised})[/.]")
            target_sources(whipcrack_unoptimised PRIVATE ${source})
            continue()
        elseif(path MATCHES "^(game/|engine/|catalog/tables)")  # so that the rules' lookups fold
            set(batch rules)
        else()
            set(batch all)
        endif()
        target_sources(whipcrack_fast PRIVATE ${source})
        set_property(SOURCE ${source} TARGET_DIRECTORY whipcrack_fast PROPERTY UNITY_GROUP ${batch})
    endforeach()
    target_include_directories(whipcrack_fast PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
    whipcrack_link_unpooled(whipcrack_fast ${ARGN})

    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE whipcrack_unoptimised)
endfunction()

# Links a target to those of the further arguments that are not pooled.
function(whipcrack_link_unpooled target)
    list(JOIN pooled_layers "|" pooled)
    list(FILTER ARGN EXCLUDE REGEX "^(PRIVATE|whipcrack_(${pooled}))$")
    target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()

# Has the program compile a library's sources in its own batch, so that only the tests wait for that library.
function(whipcrack_absorb program library)
    get_target_property(own ${program} SOURCES)
    get_target_property(sources ${library} SOURCES)
    get_target_property(links ${library} LINK_LIBRARIES)
    # Its own come last, as on Windows they bring the system's macros.
    set_property(TARGET ${program} PROPERTY SOURCES ${sources} ${own})
    target_include_directories(${program} PRIVATE $<TARGET_PROPERTY:${library},INCLUDE_DIRECTORIES>)
    whipcrack_link_unpooled(${program} ${links})
endfunction()

/* Whipcrack's C interface: an unofficial, frame-exact remake of Spelunky Classic 1.1. docs/c.md is its manual.
 *
 * A function that fails gives NULL or -1, and whipcrack_error says why. Text is UTF-8. One game is for one thread at a
 * time; a pack is for any number. */
#ifndef WHIPCRACK_H
#define WHIPCRACK_H

/* NOLINTBEGIN: this is C */
#include <stdint.h>

#if defined(_WIN32) && defined(WHIPCRACK_BUILDS_C)
#define WHIPCRACK_API __declspec(dllexport)
#elif defined(WHIPCRACK_BUILDS_C)
#define WHIPCRACK_API __attribute__((visibility("default")))
#else
#define WHIPCRACK_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* It grows when a program built with an earlier header would break. */
#define WHIPCRACK_INTERFACE 1

typedef struct whipcrack_pack whipcrack_pack;
typedef struct whipcrack_game whipcrack_game;

enum whipcrack_button {
    WHIPCRACK_UP = 1,
    WHIPCRACK_DOWN = 2,
    WHIPCRACK_LEFT = 4,
    WHIPCRACK_RIGHT = 8,
    WHIPCRACK_JUMP = 16,
    WHIPCRACK_ATTACK = 32,
    WHIPCRACK_ITEM = 64,
    WHIPCRACK_RUN = 128,
    WHIPCRACK_BOMB = 256,
    WHIPCRACK_ROPE = 512,
    WHIPCRACK_PAY = 1024
};

/* From WHIPCRACK_TILE_WALL on, they are solid. */
enum whipcrack_tile {
    WHIPCRACK_TILE_UNSEEN,
    WHIPCRACK_TILE_EMPTY,
    WHIPCRACK_TILE_WATER,
    WHIPCRACK_TILE_LADDER,
    WHIPCRACK_TILE_ROPE,
    WHIPCRACK_TILE_PLATFORM,
    WHIPCRACK_TILE_LADDER_TOP,
    WHIPCRACK_TILE_WEB,
    WHIPCRACK_TILE_SPIKES,
    WHIPCRACK_TILE_SPRING,
    WHIPCRACK_TILE_ENTRANCE,
    WHIPCRACK_TILE_EXIT,
    WHIPCRACK_TILE_LAVA,
    WHIPCRACK_TILE_WALL,
    WHIPCRACK_TILE_ORE,
    WHIPCRACK_TILE_BLOCK,
    WHIPCRACK_TILE_SKULL_BLOCK,
    WHIPCRACK_TILE_ICE,
    WHIPCRACK_TILE_THIN_ICE,
    WHIPCRACK_TILE_ALTAR,
    WHIPCRACK_TILE_SPEAR_TRAP,
    WHIPCRACK_TILE_ARROW_TRAP_LEFT,
    WHIPCRACK_TILE_ARROW_TRAP_RIGHT
};

/* The columns of an observation's entities. */
enum whipcrack_entity_field {
    WHIPCRACK_ENTITY_KIND,
    WHIPCRACK_ENTITY_X,
    WHIPCRACK_ENTITY_Y,
    WHIPCRACK_ENTITY_VX,
    WHIPCRACK_ENTITY_VY,
    WHIPCRACK_ENTITY_FACING,
    WHIPCRACK_ENTITY_STATE
};

/* The first of an observation's numbers about the player. The rest follow as in docs/python.md. */
enum whipcrack_player_field {
    WHIPCRACK_PLAYER_X,
    WHIPCRACK_PLAYER_Y,
    WHIPCRACK_PLAYER_VX,
    WHIPCRACK_PLAYER_VY,
    WHIPCRACK_PLAYER_FACING,
    WHIPCRACK_PLAYER_ON_GROUND,
    WHIPCRACK_PLAYER_DUCKING,
    WHIPCRACK_PLAYER_CLIMBING,
    WHIPCRACK_PLAYER_HANGING,
    WHIPCRACK_PLAYER_SWIMMING,
    WHIPCRACK_PLAYER_STUNNED,
    WHIPCRACK_PLAYER_ATTACKING,
    WHIPCRACK_PLAYER_BLINKING,
    WHIPCRACK_PLAYER_JUMP_HELD,
    WHIPCRACK_PLAYER_ATTACK_HELD
};

/* No more than a player sees. The first tile is the one under the screen's top left corner. */
typedef struct whipcrack_observation {
    uint8_t tiles[16][21];
    float entities[64][7];
    float player[41];
} whipcrack_observation;

/* Places are in the room's pixels, 16 to the tile, with y growing downwards. */
typedef struct whipcrack_status {
    double x, y; /* The player's middle, or 0 in a room with no player. */
    int64_t money;
    int32_t view_x, view_y;
    int32_t frames, milliseconds; /* Played so far, and by the game's own clock. */
    int32_t level, life, bombs, ropes, kills, damsels;
    uint8_t in_level, dark, dead, exiting, won, quit;
} whipcrack_status;

/* A thing as it truly is, seen or not. */
typedef struct whipcrack_thing {
    double x, y, vx, vy;
    uint32_t id; /* It lasts. Terrain has 0, as has a spark or the like once it has slept. */
    int32_t kind, hit_points;
    uint8_t awake;
} whipcrack_thing;

/* The WHIPCRACK_INTERFACE that the library was built with. */
WHIPCRACK_API int whipcrack_interface(void);
/* Of this thread's last failure. It lasts until the next. */
WHIPCRACK_API const char* whipcrack_error(void);
/* Such as "Snake". */
WHIPCRACK_API const char* whipcrack_kind_name(int kind);

/* "builtin", a folder, or an installed pack's name. Games keep their pack, so it can be freed at any time. */
WHIPCRACK_API whipcrack_pack* whipcrack_open_pack(const char* name);
WHIPCRACK_API void whipcrack_free_pack(whipcrack_pack* pack);

/* A generated level, from 1 to 16. */
WHIPCRACK_API whipcrack_game* whipcrack_start(const whipcrack_pack* pack, int32_t seed, int level);
WHIPCRACK_API whipcrack_game* whipcrack_start_level_file(const whipcrack_pack* pack, int32_t seed, const char* path);
/* Plays a replay's first frames, or all if that is -1. It refuses one that was made with another pack. */
WHIPCRACK_API whipcrack_game* whipcrack_play_replay(const whipcrack_pack* pack, const char* path, int frames);
WHIPCRACK_API whipcrack_game* whipcrack_copy(const whipcrack_game* game);
/* Makes a game a copy of another, in the memory that it has. */
WHIPCRACK_API int whipcrack_restore(whipcrack_game* game, const whipcrack_game* other);
WHIPCRACK_API void whipcrack_free(whipcrack_game* game);

/* Holds just these buttons. One that was held before stays down, and is not pressed anew. */
WHIPCRACK_API int whipcrack_step(whipcrack_game* game, unsigned buttons, int frames);
/* One frame, from which on chance goes another way, which the seed alone decides. */
WHIPCRACK_API int whipcrack_step_rerolled(whipcrack_game* game, unsigned buttons, int32_t seed);

WHIPCRACK_API int whipcrack_get_status(const whipcrack_game* game, whipcrack_status* status);
WHIPCRACK_API int whipcrack_observe(const whipcrack_game* game, whipcrack_observation* observation);
/* Writes as many as there is room for, and gives how many there are. */
WHIPCRACK_API int whipcrack_list_things(const whipcrack_game* game, int with_terrain, whipcrack_thing* things,
                                        int room);
/* Three bytes a pixel, row by row, from 64x64 to 320x240. */
WHIPCRACK_API int whipcrack_render(whipcrack_game* game, int width, int height, uint8_t* rgb);
/* This frame's line of the digest. It lasts until this is next called for the game. */
WHIPCRACK_API const char* whipcrack_digest(whipcrack_game* game);
/* The whole run so far. It replaces no file but a replay. */
WHIPCRACK_API int whipcrack_save_replay(const whipcrack_game* game, const char* path);

#ifdef __cplusplus
}
#endif
/* NOLINTEND */

#endif

/* A bot in the manner of SpelunkBots: it lifts a fog of war as it sees the level, plans over the tiles that it knows,
 * and sets its keys on every frame. It heads for the exit once it knows a way there, and until then for what it has not
 * seen.
 *
 * usage: bot LEVEL.lvl OUT.txt    The exit status is 0 if it gets out, 1 if not, and 2 after an error. */
#include <stdio.h>
#include <string.h>
#include <whipcrack.h>

enum { SIDE = 64, CELLS = SIDE * SIDE, UP = -SIDE, DOWN = SIDE, TILE = 16, FAR = 30000, MOST_FRAMES = 90 * 30 };

typedef struct {
    uint8_t tiles[CELLS];
    int cost[CELLS];   /* From each cell to the goal. */
    int onward[CELLS]; /* The step that leads there. */
    int dwelt[CELLS];  /* Frames spent in each, which makes it dearer: a plan that fails is given up. */
} Map;

static int is_solid(const Map* map, int cell) { return map->tiles[cell] >= WHIPCRACK_TILE_WALL; }

static int is_ladder(const Map* map, int cell) {
    const int tile = map->tiles[cell];
    return tile == WHIPCRACK_TILE_LADDER || tile == WHIPCRACK_TILE_LADDER_TOP || tile == WHIPCRACK_TILE_ROPE;
}

/* How many open cells lie between this one and a foothold, up to a fall that hurts. */
static int height_of(const Map* map, int cell) {
    int height = 0;
    for (; height < 8 && cell + DOWN < CELLS; cell += DOWN, ++height)
        if (is_ladder(map, cell) || map->tiles[cell] == WHIPCRACK_TILE_WATER || is_solid(map, cell + DOWN) ||
            is_ladder(map, cell + DOWN))
            break;
    return height;
}

static int cost_of_step(const Map* map, int to, int step) {
    const int height = height_of(map, to);
    int cost = 1 + (map->dwelt[to] / 30);
    if (is_solid(map, to) || map->tiles[to] == WHIPCRACK_TILE_LAVA || (step == UP && height > 2)) return FAR;
    if (map->tiles[to] == WHIPCRACK_TILE_SPIKES && step == DOWN) cost += 50;
    if (step != DOWN && height > 5) cost += 20;
    return step == DOWN ? cost : cost + (2 * height);
}

static void remember(Map* map, const whipcrack_status* status, const whipcrack_observation* seen) {
    const int corner = (status->view_y / TILE * SIDE) + (status->view_x / TILE);
    for (int row = 0; row < 16; ++row)
        for (int column = 0; column < 21; ++column)
            if (seen->tiles[row][column] != WHIPCRACK_TILE_UNSEEN)
                map->tiles[corner + (row * SIDE) + column] = seen->tiles[row][column];
}

static int is_goal(const Map* map, int cell, int seeks_exit) {
    return map->tiles[cell] == (seeks_exit ? WHIPCRACK_TILE_EXIT : WHIPCRACK_TILE_UNSEEN);
}

static void plan(Map* map, int seeks_exit) {
    static const int steps[] = {DOWN, -1, 1, UP};
    for (int cell = 0; cell < CELLS; ++cell) {
        map->cost[cell] = is_goal(map, cell, seeks_exit) ? 0 : FAR;
        map->onward[cell] = 0;
    }
    for (int changed = 1; changed;) {
        changed = 0;
        for (int cell = SIDE; cell < CELLS - SIDE; ++cell) {
            for (int way = 0; way < 4 && map->cost[cell] > 0 && !is_solid(map, cell); ++way) {
                const int to = cell + steps[way];
                if (map->cost[to] >= map->cost[cell]) continue;
                const int cost = map->cost[to] + cost_of_step(map, to, steps[way]);
                if (cost >= map->cost[cell]) continue;
                map->cost[cell] = cost;
                map->onward[cell] = steps[way];
                changed = 1;
            }
        }
    }
}

static int is_threat_ahead(const whipcrack_observation* seen) {
    static const char* const threats[] = {"Bat", "Caveman", "Skeleton", "Snake", "Spider"};
    for (int index = 0; index < 4; ++index) {
        const float* entity = seen->entities[index];
        const float ahead = entity[WHIPCRACK_ENTITY_X] * seen->player[WHIPCRACK_PLAYER_FACING];
        const float down = entity[WHIPCRACK_ENTITY_Y];
        for (int threat = 0; threat < 5; ++threat)
            if (ahead > 0 && ahead < 36 && down > -16 && down < 8 &&
                strcmp(whipcrack_kind_name((int)entity[WHIPCRACK_ENTITY_KIND]), threats[threat]) == 0)
                return 1;
    }
    return 0;
}

static unsigned towards(int cell, double x) {
    const double off = (cell % SIDE * TILE) + (TILE / 2.0) - x;
    return off < -2 ? WHIPCRACK_LEFT : off > 2 ? WHIPCRACK_RIGHT : 0;
}

static unsigned choose_buttons(const Map* map, int cell, double x, const float* player) {
    const int step = map->onward[cell];
    const int next = cell + step;
    const int is_airborne = !player[WHIPCRACK_PLAYER_ON_GROUND] && !player[WHIPCRACK_PLAYER_CLIMBING] &&
                            !player[WHIPCRACK_PLAYER_HANGING] && !player[WHIPCRACK_PLAYER_SWIMMING];
    /* A jump needs a new press, and goes higher while it is held. */
    const unsigned jump = is_airborne || !player[WHIPCRACK_PLAYER_JUMP_HELD] ? WHIPCRACK_JUMP : 0;
    /* Spikes kill only what falls on them. */
    const int spikes_below = cell + DOWN < CELLS && map->tiles[cell + DOWN] == WHIPCRACK_TILE_SPIKES;
    if (is_airborne && spikes_below)
        return WHIPCRACK_RUN | (player[WHIPCRACK_PLAYER_FACING] < 0 ? WHIPCRACK_LEFT : WHIPCRACK_RIGHT);
    if (step == 0 || (step == UP && is_ladder(map, cell) && is_ladder(map, next)))
        return towards(cell, x) | WHIPCRACK_UP;
    if (step == UP) {
        int ledge = next;
        while (map->onward[ledge] == UP && !is_ladder(map, ledge)) ledge += UP;
        const int landing = is_ladder(map, ledge) ? ledge : ledge + map->onward[ledge];
        return towards(landing, x) | jump | (is_ladder(map, ledge) ? WHIPCRACK_UP : 0);
    }
    if (step == DOWN && player[WHIPCRACK_PLAYER_HANGING]) return WHIPCRACK_DOWN | jump;
    if (step == DOWN) return towards(cell, x) | (is_ladder(map, next) ? WHIPCRACK_DOWN : 0);
    if (player[WHIPCRACK_PLAYER_CLIMBING] || player[WHIPCRACK_PLAYER_HANGING]) return towards(next, x) | jump;
    const int crosses_gap = height_of(map, next) > 0 && map->onward[next] != DOWN;
    return towards(next, x) | (crosses_gap ? WHIPCRACK_RUN | jump : 0);
}

/* Leaves the last status. Gives -1 after an error. */
static int play(whipcrack_game* game, whipcrack_status* status) {
    static Map map;
    whipcrack_observation seen;
    while (whipcrack_get_status(game, status) == 0 && whipcrack_observe(game, &seen) == 0) {
        const int cell = ((int)status->y / TILE * SIDE) + ((int)status->x / TILE);
        if (status->dead || status->exiting || status->frames == MOST_FRAMES || cell < 0 || cell >= CELLS) return 0;
        remember(&map, status, &seen);
        ++map.dwelt[cell];
        if (status->frames % 10 == 0) {
            plan(&map, 1);
            if (map.cost[cell] == FAR) plan(&map, 0);
        }
        const int strikes = is_threat_ahead(&seen) && !seen.player[WHIPCRACK_PLAYER_ATTACK_HELD];
        if (whipcrack_step(game, strikes ? WHIPCRACK_ATTACK : choose_buttons(&map, cell, status->x, seen.player), 1) !=
            0)
            break;
    }
    return -1;
}

int main(int count, char** words) {
    if (count != 3) {
        fputs("usage: bot LEVEL.lvl OUT.txt\n", stderr);
        return 2;
    }
    whipcrack_pack* pack = whipcrack_open_pack("builtin");
    whipcrack_game* game = pack != NULL ? whipcrack_start_level_file(pack, 1, words[1]) : NULL;
    whipcrack_status status = {0};
    const int failed = game == NULL || play(game, &status) != 0 || whipcrack_save_replay(game, words[2]) != 0;
    if (failed) fprintf(stderr, "bot: %s\n", whipcrack_error());
    else printf("%s after %d frames\n", status.exiting ? "out" : status.dead ? "dead" : "lost", (int)status.frames);
    whipcrack_free(game);
    whipcrack_free_pack(pack);
    return failed ? 2 : !status.exiting;
}

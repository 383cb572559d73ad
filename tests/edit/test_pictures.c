/* Painting on a grid, and writing it back into a level's text. */
#include "app/games.h"
#include "base/random.h"
#include "edit/captions.h"
#include "edit/editing.h"
#include "edit/rewrite.h"
#include "engine/embedded.h"
#include "store/set_folder.h"
#include "support/check.h"

static const PictureFormat MAP = {.names = {"map"},
                                  .max_columns = 40,
                                  .max_rows = 12,
                                  .least_rows = 4,
                                  .spare_columns = 3,
                                  .grows_upward = true,
                                  .captioned = '!',
                                  .caption_key = "sign"};
static const PictureFormat WALL = {.names = {"bricks", "bonuses"},
                                   .max_columns = 8,
                                   .max_rows = 6,
                                   .least_rows = 6,
                                   .first_row_key = "first_row",
                                   .last_row_key = "last_row"};
static const Brush STONE = {.symbol = 'X'};
static const Brush BONUS = {.symbol = '+', .layer = 1};

static struct {
    const PictureFormat *format;
    Buffer text, pool;
    Grid read, grid;
} sheet;

static void read_sheet(void)
{
    grid_free(&sheet.read);
    grid_free(&sheet.grid);
    sheet.read = pictures_read(buffer_text(&sheet.text), sheet.format);
    captions_read(&sheet.read, buffer_text(&sheet.text), sheet.format, &sheet.pool);
    sheet.grid = grid_clone(&sheet.read);
}

static Grid *open_sheet(const PictureFormat *format, Span text)
{
    sheet.format = format;
    buffer_free(&sheet.text);
    buffer_add(&sheet.text, text);
    read_sheet();
    return &sheet.grid;
}

static void write_sheet(Splice splice)
{
    Grid spliced = grid_spliced(&sheet.grid, splice);

    pictures_write(&sheet.text, sheet.format, &spliced, splice);
    captions_write(&sheet.text, sheet.format, &sheet.read, &spliced, &sheet.pool);
    grid_free(&spliced);
    read_sheet();
}

static void expect_text(Splice splice, const char *expected)
{
    write_sheet(splice);
    require(spans_match(buffer_text(&sheet.text), span_of(expected)), "expected\n%s\nbut got\n%.*s",
            expected, (int)sheet.text.length, sheet.text.bytes);
}

TEST(test_every_built_in_level_is_written_back_byte_for_byte)
{
    int count = 0;

    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++) {
        const Source source = source_of(file->path, file->text);
        const Game *game = level_game(GAMES, &source, &(Error){0});

        if (!game || !game->editing->painting)
            continue;
        require(open_sheet(&game->editing->painting->format, file->text)->cells, "%s", file->path);
        write_sheet((Splice){0});
        require(spans_match(buffer_text(&sheet.text), file->text), "%s has changed", file->path);
        count++;
    }
    assert_true(count > 50);
}

TEST(test_a_new_row_has_the_indent_and_ending_of_the_line_above)
{
    grid_paint(open_sheet(&MAP, span_of("  map:\r\n  .. \r\n\r\n  ##\r\n")), (Spot){1, 1}, &STONE);
    expect_text((Splice){0}, "  map:\r\n  .X\r\n  .. \r\n\r\n  ##\r\n");
}

TEST(test_painting_beyond_a_map_grows_only_the_picture_there)
{
    Grid *grid = open_sheet(&MAP, span_of("map:\n##\nend\n# Two\nmap:\n..\n##\nend"));

    grid_paint(grid, (Spot){5, 3}, &STONE);
    expect_text((Splice){0}, "map:\n##\nend\n# Two\nmap:\n....\n##.X\nend");
}

TEST(test_a_new_column_continues_the_ground_but_not_the_hero)
{
    open_sheet(&MAP, span_of("map:\n@.\n##\nend\n"));
    expect_text((Splice){SPLICE_COLUMN, 1, 1}, "map:\n@..\n###\nend\n");
    expect_text((Splice){SPLICE_COLUMN, 0, 1}, "map:\n.@..\n####\nend\n");
}

TEST(test_a_line_a_box_and_a_fill_paint_their_cells)
{
    Grid *grid = open_sheet(&MAP, span_of("map:\n.......\n.......\n.......\n.......\n"));

    grid_line(grid, (Spot){3, 0}, (Spot){0, 3}, &STONE);
    grid_box(grid, region_between((Spot){6, 3}, (Spot){5, 2}), &(Brush){.symbol = '#'});
    grid_fill(grid, (Spot){4, 0}, &(Brush){.symbol = 'o'});
    expect_text((Splice){0}, "map:\n...Xooo\n..Xoooo\n.Xooo##\nXoooo##\n");
}

TEST(test_painting_a_single_symbol_moves_it)
{
    grid_paint(open_sheet(&MAP, span_of("map:\n@..\n")), (Spot){2, 3},
               &(Brush){.symbol = '@', .is_single = true});
    expect_text((Splice){0}, "map:\n..@\n");
}

TEST(test_a_sign_keeps_its_text_when_it_is_cut_and_pasted)
{
    Grid *grid = open_sheet(&MAP, span_of("sign = One\nsign = Two\nmap:\n!!..\n"));
    Grid piece = grid_copy(grid, (Region){{0, 3}, {0, 3}});

    grid_paint(grid, (Spot){0, 3}, &GRID_ERASER);
    expect_text((Splice){0}, "sign = Two\nmap:\n.!..\n");
    grid_paste(grid, (Spot){3, 3}, &piece);
    grid_paint(grid, (Spot){0, 3}, &(Brush){.symbol = '!'});
    expect_text((Splice){0}, "sign = Hello!\nsign = Two\nsign = One\nmap:\n!!.!\n");
    grid_free(&piece);
}

TEST(test_the_first_bonus_adds_its_picture_above_the_sections_comment)
{
    Grid *grid = open_sheet(&WALL, span_of("bricks:\nd.\ndd\nend\n\n# Slides\n[move]\n"));

    grid_paint(grid, (Spot){0, 0}, &BONUS);
    grid_paint(grid, (Spot){1, 0}, &BONUS);
    expect_text((Splice){0}, "bricks:\nd.\ndd\nend\n\nbonuses:\n+.\nend\n\n# Slides\n[move]\n");
    grid_paint(open_sheet(&WALL, span_of("bricks:\nd\n#")), (Spot){0, 0}, &BONUS);
    expect_text((Splice){0}, "bricks:\nd\n#\nend\n\nbonuses:\n+\nend");
}

TEST(test_sliding_rows_keep_their_motion_when_rows_come_and_go)
{
    open_sheet(&WALL, span_of("bricks:\nd\ne\nf\nend\n[move]\nfirst_row = 2\nlast_row = 3\n"));
    expect_text((Splice){SPLICE_ROW, 1, 1},
                "bricks:\nd\n.\ne\nf\nend\n[move]\nfirst_row = 3\nlast_row = 4\n");
    expect_text((Splice){SPLICE_ROW, 2, -1},
                "bricks:\nd\n.\nf\nend\n[move]\nfirst_row = 3\nlast_row = 3\n");
}

TEST(test_a_picture_that_lacks_its_end_is_not_painted)
{
    assert_null(open_sheet(&WALL, span_of("bricks:\ndd\n[move sway]\nspeed = 1\n"))->cells);
    assert_null(open_sheet(&MAP, span_of("map:\n##\nmap:\n##\nend\n"))->cells);
}

static Spot random_spot(Random *random, const Grid *grid)
{
    const int column = random_int(random, 0, grid->columns - 1);
    return (Spot){column, random_int(random, 0, grid->rows - 1)};
}

static Splice change_at_random(Random *random, Grid *grid)
{
    const Brush *const brushes[] = {&STONE, &GRID_ERASER, sheet.format == &WALL ? &BONUS : &STONE};
    const Brush *brush = brushes[random_int(random, 0, 2)];
    const Spot from = random_spot(random, grid);
    const Spot to = random_spot(random, grid);
    const int kind = random_int(random, 0, 7);
    const Splice splice = {kind < 2 ? SPLICE_ROW : SPLICE_COLUMN, kind < 2 ? to.row : to.column,
                           kind % 2 ? 1 : -1};

    if (kind < 4)
        return pictures_allow(sheet.format, grid, splice) ? splice : (Splice){0};

    Grid piece = grid_copy(grid, region_between(from, to));
    if (kind == 4)
        grid_line(grid, from, to, brush);
    else if (kind == 5)
        grid_box(grid, region_between(from, to), brush);
    else if (kind == 6)
        grid_fill(grid, to, brush);
    else
        grid_paste(grid, to, &piece);
    grid_free(&piece);
    return (Splice){0};
}

/* All of the text but its rows. */
static Buffer frame_of(Span text)
{
    Buffer frame = {0};

    for (Span line; span_next_line(&text, &line);) {
        require(memcmp(span_end(line), "\r\n", 2) == 0, "a line has another ending");
        if (line.length == 0 || !strchr(".X+", line.start[0]))
            buffer_printf(&frame, "%.*s\n", (int)line.length, line.start);
    }
    return frame;
}

static void check_random_changes(const PictureFormat *format, const char *text)
{
    Buffer frame = frame_of(span_of(text));

    for (uint32_t seed = 0; seed < 100; seed++) {
        Random random = random_seeded(seed, 0);
        Grid *grid = open_sheet(format, span_of(text));

        for (int step = 0; step < 30; step++) {
            const Splice splice = change_at_random(&random, grid);
            Grid meant = grid_spliced(grid, splice);
            write_sheet(splice);

            const int added = format->grows_upward ? meant.rows - grid->rows : 0;
            Grid read = grid_copy(grid, (Region){{0, -added}, {meant.columns, meant.rows}});
            Buffer kept = frame_of(buffer_text(&sheet.text));
            require(!grid_find_difference(&read, &meant, &(Spot){0}) &&
                        spans_match(buffer_text(&kept), buffer_text(&frame)),
                    "seed %u, step %d:\n%.*s", seed, step, (int)sheet.text.length,
                    sheet.text.bytes);
            buffer_free(&kept);
            grid_free(&read);
            grid_free(&meant);
        }
    }
    buffer_free(&frame);
}

TEST(test_any_change_reads_back_as_painted_and_touches_only_rows)
{
    check_random_changes(&MAP,
                         "# One\r\nmap:\r\n..X\r\n\r\nXXX\r\nend\r\n# Two\r\nMap:\r\nX\r\nEND\r\n"
                         "map:\r\nX.\r\n..\r\n.X\r\nXX\r\nXX\r\nend\r\n");
    check_random_changes(&WALL,
                         "bonuses:\r\n..+\r\nend\r\n# One\r\nbricks:\r\n..X\r\nXXX\r\nend\r\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_built_in_level_is_written_back_byte_for_byte),
        cmocka_unit_test(test_a_new_row_has_the_indent_and_ending_of_the_line_above),
        cmocka_unit_test(test_painting_beyond_a_map_grows_only_the_picture_there),
        cmocka_unit_test(test_a_new_column_continues_the_ground_but_not_the_hero),
        cmocka_unit_test(test_a_line_a_box_and_a_fill_paint_their_cells),
        cmocka_unit_test(test_painting_a_single_symbol_moves_it),
        cmocka_unit_test(test_a_sign_keeps_its_text_when_it_is_cut_and_pasted),
        cmocka_unit_test(test_the_first_bonus_adds_its_picture_above_the_sections_comment),
        cmocka_unit_test(test_sliding_rows_keep_their_motion_when_rows_come_and_go),
        cmocka_unit_test(test_a_picture_that_lacks_its_end_is_not_painted),
        cmocka_unit_test(test_any_change_reads_back_as_painted_and_touches_only_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

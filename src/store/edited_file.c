#include "store/edited_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "edit/rewrite.h"
#include "store/drafts.h"

static void assign(Buffer *buffer, Span text)
{
    buffer_free(buffer);
    buffer_add(buffer, text);
}

static Span text_of(const EditedFile *file)
{
    return buffer_text(&file->document.text);
}

/* Only the folder is resolved, so that a link keeps its name. */
Path edited_file_path(const char *path)
{
    const bool has_folder = path_exists(path_folder(path).text);
    char *real = realpath(has_folder ? path_folder(path).text : ".", NULL);
    const Path folder = path_of(real ? real : "");

    free(real);
    if (has_folder)
        return path_join(&folder, "%s", path_name(path));
    return path[0] == '/' ? path_of(path) : path_join(&folder, "%s", path);
}

bool edited_file_exists(const Home *home, const char *path)
{
    const Path file = edited_file_path(path);
    struct stat status;

    return (stat(path, &status) == 0 && (status.st_size > 0 || !S_ISREG(status.st_mode))) ||
           draft_exists(home, &file);
}

bool edited_file_has_folder(const Home *home, const char *path, Error *error)
{
    const Path folder = path_folder(path);

    return path_exists(folder.text) || strcmp(folder.text, home->levels.text) == 0 ||
           error_in(error, folder.text, "no such folder; make it first");
}

static bool read_disk(EditedFile *file, Error *error)
{
    Bytes content;
    const bool known = file_read(file->path.text, &content, error) || errno == ENOENT;

    if (known)
        assign(&file->on_disk, (Span){content.bytes, content.length});
    free(content.bytes);
    return known;
}

/* Some editors empty or remove a file before they write it, and neither leaves anything to lose. */
static bool disk_has_news(const EditedFile *file)
{
    return file->on_disk.length > 0 &&
           !spans_match(buffer_text(&file->on_disk), buffer_text(&file->base));
}

/* Locks a slot, and by preference one whose window has left a draft. -1 if all are taken. */
static int take_slot(const EditedFile *file, const Home *home, const Path *path)
{
    for (int slot = 0; slot < DRAFT_SLOTS; slot++)
        if (path_exists(draft_path(home, path, slot).text) && draft_lock(file->locks, path, slot))
            return slot;
    for (int slot = 0; slot < DRAFT_SLOTS; slot++)
        if (draft_lock(file->locks, path, slot))
            return slot;
    return -1;
}

/* The other draft goes only once this one holds its edits. */
static void join_draft(EditedFile *file, const Path *other)
{
    Draft draft;
    Buffer merged = {0};
    const bool joins =
        draft_read(other, &draft, &(Error){0}) &&
        spans_match(buffer_text(&draft.base), buffer_text(&file->base)) &&
        document_merge(buffer_text(&file->base), text_of(file), buffer_text(&draft.text), &merged);

    if (joins)
        document_set(&file->document, buffer_text(&merged), 0);
    if (joins && edited_file_keep_draft(file, &(Error){0}))
        unlink(other->text);
    else
        file->has_other_drafts = true;
    buffer_free(&merged);
    draft_free(&draft);
}

static void join_other_drafts(EditedFile *file, const Home *home, int own_slot)
{
    for (int slot = 0; slot < DRAFT_SLOTS; slot++) {
        const Path other = draft_path(home, &file->path, slot);

        if (slot != own_slot && path_exists(other.text) &&
            draft_lock(file->locks, &file->path, slot)) {
            join_draft(file, &other);
            draft_unlock(file->locks, &file->path, slot);
        }
    }
}

bool edited_file_open(EditedFile *file, const Home *home, const char *path, Span first_text,
                      Error *error)
{
    Draft draft = {0};

    *file = (EditedFile){.path = edited_file_path(path)};
    if (!file->path.text[0]) {
        errno = path[0] ? ENAMETOOLONG : ENOENT;
        return file_error(error, path);
    }

    file->locks = draft_locks_open(home);

    const int slot = take_slot(file, home, &file->path);
    if (slot < 0)
        return error_in(error, path, "open in %d other windows; close one", DRAFT_SLOTS);

    const Path kept = draft_path(home, &file->path, slot);
    const bool has_draft = path_exists(kept.text);
    if (!read_disk(file, error) || (has_draft && !draft_read(&kept, &draft, error)))
        return false;
    file->draft = kept;
    assign(&file->base, has_draft                  ? buffer_text(&draft.base)
                        : file->on_disk.length > 0 ? buffer_text(&file->on_disk)
                                                   : first_text);
    assign(&file->document.text, buffer_text(&file->base));
    if (has_draft)
        document_set(&file->document, buffer_text(&draft.text), 0);
    draft_free(&draft);
    join_other_drafts(file, home, slot);
    return true;
}

void edited_file_close(EditedFile *file)
{
    if (file->locks)
        fclose(file->locks);
    document_free(&file->document);
    buffer_free(&file->base);
    buffer_free(&file->on_disk);
}

bool edited_file_has_edits(const EditedFile *file)
{
    return !spans_match(text_of(file), buffer_text(&file->base));
}

bool edited_file_is_open_elsewhere(const EditedFile *file)
{
    return draft_is_locked_elsewhere(file->locks, &file->path);
}

/* Saving renames a new file into place, so the folder must be writable too. */
bool edited_file_is_read_only(const EditedFile *file)
{
    struct stat status;

    if (access(path_folder(file->path.text).text, W_OK) != 0)
        return errno != ENOENT;
    return stat(file->path.text, &status) == 0 &&
           (!(status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) ||
            access(file->path.text, W_OK) != 0);
}

DiskChange edited_file_watch(EditedFile *file)
{
    if (!read_disk(file, &(Error){0}) || !disk_has_news(file))
        return DISK_UNCHANGED;

    const Span theirs = buffer_text(&file->on_disk);
    Buffer merged = {0};
    if (!edited_file_has_edits(file) || spans_match(text_of(file), theirs)) {
        edited_file_resolve(file, false);
        return DISK_TAKEN;
    }
    if (!document_merge(buffer_text(&file->base), text_of(file), theirs, &merged))
        return DISK_CONFLICT;
    document_set(&file->document, buffer_text(&merged), 0);
    edited_file_resolve(file, true);
    buffer_free(&merged);
    return DISK_MERGED;
}

void edited_file_resolve(EditedFile *file, bool keep_edits)
{
    assign(&file->base, buffer_text(&file->on_disk));
    if (!keep_edits)
        document_set(&file->document, buffer_text(&file->base), 0);
}

static bool write_to(EditedFile *file, const char *path, Error *error)
{
    if (!file_replace(path, text_of(file), error))
        return false;
    assign(&file->base, text_of(file));
    assign(&file->on_disk, text_of(file));
    /* The draft may go only once the file would outlast a power cut. */
    file_sync(path);
    unlink(file->draft.text);
    return true;
}

bool edited_file_save(EditedFile *file, Error *error)
{
    const char *path = file->path.text;

    if (!read_disk(file, error))
        return false;
    if (disk_has_news(file))
        return error_in(error, path, "not saved, because it has changed on disk");
    if (spans_match(text_of(file), buffer_text(&file->on_disk)))
        return true;
    if (edited_file_is_read_only(file))
        return error_in(error, path, "not saved, because it is read-only");
    return write_to(file, path, error);
}

bool edited_file_save_as(EditedFile *file, const Home *home, const char *path, Error *error)
{
    const Path target = edited_file_path(path);

    if (!path_name(path)[0] || !target.text[0])
        return error_in(error, path, "give the file a name");
    if (edited_file_exists(home, path))
        return error_in(error, path, "that exists already; choose another name");
    if (!edited_file_has_folder(home, path, error))
        return false;

    const int slot = take_slot(file, home, &target);
    if (slot < 0)
        return error_in(error, path, "that is open in other windows");
    if (!write_to(file, target.text, error)) {
        draft_unlock(file->locks, &target, slot);
        return false;
    }
    for (int old = 0; old < DRAFT_SLOTS && strcmp(file->path.text, target.text) != 0; old++)
        draft_unlock(file->locks, &file->path, old);
    file->path = target;
    file->draft = draft_path(home, &target, slot);
    file->has_other_drafts = false;
    return true;
}

bool edited_file_keep_draft(const EditedFile *file, Error *error)
{
    if (edited_file_has_edits(file))
        return draft_write(&file->draft, &(Draft){file->path, file->base, file->document.text},
                           error);
    unlink(file->draft.text);
    return true;
}

void edited_file_discard_edits(EditedFile *file)
{
    document_set(&file->document, buffer_text(&file->base), 0);
    unlink(file->draft.text);
}

done: "Wrote <file>. Assignments: <assignments>. Students: <students>. It holds every key, mark and link, so keep it private, and keep a copy on another disk."
restored: "Restored <folder>. Assignments: <assignments>. Students: <students>. Marks and links are as they were when the backup was taken."
suffix: "<file>: a backup is a zip file. End its name with .zip."
inside: <file> is inside <folder>, and would be lost with it. Put the backup somewhere else.
skipped: "These are links or special files, and are not in the backup: <files>."
too-large: <file> is too large for a backup. One holds at most <files> files and <size> GB, and unpacks to at most 200 times its own size.
no-room: The disk has no room for all that <file> holds. Nothing was restored.
damaged: <file> is damaged, or is not a backup. Nothing was restored.
not-one: <file> is not a backup of a course. Nothing was restored.
bad-name: <file> holds “<name>”, which a backup would not. Nothing was restored.
in-the-way: <folder> already exists, and restoring never writes over anything. Name a new folder.
swapped: Name the backup <file> first, and then the new folder to restore it as. Nothing was restored.
no-pages: "The records of <name> are restored, but its pages could not be written: <cause>"

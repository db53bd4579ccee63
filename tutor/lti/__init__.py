"""This package speaks LTI 1.3 with a course site, such as Moodle or Canvas. It knows nothing of our courses.

PyJWT is imported where it is used, since most commands never need it.
"""

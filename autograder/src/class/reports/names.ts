// What the reports are called in the output folder.
export const REPORT_FILE = 'report.html';
export const PAGES_FOLDER = 'feedback';
export const MOODLE_ZIP = 'moodle-feedback.zip';


// This checker was written for a judge that strips the blanks from the end of each line, and of the whole text.
static void trim_line_ends(InStream &stream) {
    std::string text;
    for (; !stream.reader->eof(); stream.reader->skipChar()) {
        char next = static_cast<char>(stream.reader->curChar());
        if (next == '\n') text.erase(text.find_last_not_of(" \t\r") + 1);
        text += next;
    }
    text.erase(text.find_last_not_of(" \t\r\n") + 1);
    stream.reader = new StringInputStreamReader(text);
}

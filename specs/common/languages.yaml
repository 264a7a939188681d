# How each language is built and run. docs/languages.md explains the keys and placeholders.
format: 1

languages:
  cpp:
    name: C++
    comment: &slashes '^\s*(//|/\*|\*)'
    remark: &c-remark '//.*|/\*(?s:.*?)\*/|^[ \t]*(?:#\s*include|using\s+namespace|import|package)\b.*'
    keywords: &c-keywords >
      if else while do switch case default break continue return goto int long short char bool
      double float void unsigned auto const static struct class enum new delete true false string
      vector cin getline scanf printf rand srand toupper tolower push_back sizeof main
    extensions: [.cpp, .cc, .cxx, .c++, .cp]
    companions: [.h, .hpp, .hh]
    entry: &c-main '^[\w \t]*\b(main|_tmain)\s*\('
    tools: {g++: g++}
    # gold links sooner than the default, but binutils leaves it out from 2.44 on.
    optional_tools: &gold {ld.gold: -fuse-ld=gold}
    least_program: int main() {}
    build:
      [g++, -std=gnu++17, -O0, -g1, -w, -pipe, -fno-pie, -no-pie, -fuse-ld=gold,
       -fno-use-linker-plugin, -fmax-errors=20,
       <precompiled>, <flags>, <includes>, -x, c++, <sources>,
       &engines "-Wl,--whole-archive,<runtime>/native/libengines.a,--no-whole-archive",
       -o, <build>/program]
    call:
      [g++, -std=gnu++17, -O0, -g1, -w, -pipe, -fno-pie, -no-pie, -fuse-ld=gold,
       -fno-use-linker-plugin, <precompiled>,
       <flags>, <includes>, <sanitize>, -I, <runtime>/native, -x, c++, <sources>, -x, none,
       <runtime>/native/libcaller.a, *engines, "-Wl,--wrap=main", -o, <build>/caller]
    # g++ would refuse the precompiled header if __SANITIZE_ADDRESS__ were defined.
    sanitize:
      ["-fsanitize=address,undefined", -fno-sanitize-recover=all, -U__SANITIZE_ADDRESS__,
       --param=asan-instrumentation-with-call-threshold=0, -finstrument-functions,
       -finstrument-functions-exclude-file-list=/usr/, "-Wl,--wrap=__asan_load4"]
    facts:
      [<runtime>/labgrade-clang-facts, <build>/facts.tsv, <sources>, --, -x, c++, -std=gnu++17,
       -Wall, -Wextra, -Wshadow, -Wimplicit-fallthrough, -Wunreachable-code-aggressive,
       -Wno-c++11-narrowing, -Wno-register, <precompiled>, <flags>, <includes>]
    precompiled:
      [[bits/stdc++.h], [iostream, random], [iostream, thread], [iostream, algorithm],
       [iostream, vector], [iostream, iomanip], [iostream]]
    precompile: [g++, -std=gnu++17, -O0, -g1, -w, -fno-pie, -x, c++-header, <header>, -o, <header>.gch]
    precompile_facts:
      [<runtime>/labgrade-clang-facts, --precompile, <header>.pch, <header>, --, -x, c++-header,
       -std=gnu++17, -w]
    run: [<build>/program]
    locate: [addr2line, -e, <program>]
    tells_its_place: true
    environment: &native
      LD_PRELOAD: <runtime>/native/libchance.so
      ASAN_OPTIONS: verify_asan_link_order=0:detect_leaks=0:handle_segv=0:symbolize=0:abort_on_error=1
    error_line: &gcc-error '^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)|(undefined reference to .*|multiple definition of [^;]*)'
    single_keys: &keys '\b_?getw?che?\b|ICANON|\bset(raw|cbreak)\b|setRawMode|\bkeyIn\b|\bstty\b'
    repairs: &c-repairs
      - when: '\bwhile\s*\(\s*_?kbhit\s*\(\s*\)\s*\)'
        replace: while (0)
        note: Left out a loop that drops keys that were typed ahead.
      - when: '^[ \t]*#[ \t]*include[ \t]*<intrin\.h>'
        replace: '#include <x86intrin.h>'
        note: Stood in for intrin.h.
      - when: '^([ \t]*)void\s+main\s*(\([^)]*\))'
        replace: '\1void labgrade_main\2 __asm__("main"); void labgrade_main\2'
        note: Accepted void main, which standard C++ spells int main.
      - when: '^[ \t]*#[ \t]*include[ \t]*(?i:[<"](?:windows|winuser|wincon|winbase|synchapi|dos|process|mmsystem)\.h[>"]|<(?:io|direct|(?:min)?windef|winnls|winnt|wtypes|lmcons|winsock2?|processenv|(?:console|file|handle|processthreads|profile|shell|sysinfo|time|playsound)api\d?|utilapiset)\.h>)'
        replace: '#include "<runtime>/compat/windows.h"'
        note: Stood in for windows.h.
      - when: '^[ \t]*#[ \t]*include[ \t]*[<"](?i:conio\.h)[>"]'
        replace: '#include "<runtime>/compat/conio.h"'
        note: Stood in for conio.h.
      - when: '^[ \t]*#[ \t]*include[ \t]*[<"](?i:tchar\.h|sdkddkver\.h|targetver\.h|crtdbg\.h|(?:corecrt|vcruntime)\w*\.h|x(?:string|locale|utility|iosbase))[>"]'
        replace: '#include "<runtime>/compat/visual_c.h"'
        note: Stood in for Visual Studio's own headers.
      - when: '^[ \t]*#[ \t]*include[ \t]*[<"](?i:stdafx\.h|pch\.h)[>"]'
        replace: '#include "<runtime>/compat/project_header.h"'
        note: Stood in for Visual Studio's precompiled header.
      - when: '\b(s?scanf_s|s?printf_s|_?stricmp|_?strcmpi|__int64|_tmain|__(cdecl|stdcall|declspec|forceinline))\b'
        flags: [-include, <runtime>/compat/visual_c.h]
        note: Accepted Visual C++ names such as scanf_s.
      - when: '^[ \t]*#[ \t]*include[ \t]*<(?i:(iostream|iomanip|fstream)\.h)>'
        replace: '#include "<runtime>/compat/old_streams.h"'
        note: Accepted a header name from before standard C++, such as iostream.h.
    fallbacks: &c-fallbacks
      - when: '\b(fflush|rewind|fpurge)\s*\(\s*stdin\s*\)|\bfseek\s*\(\s*stdin\b[^)]*\)|\b_?flushall\s*\(\s*\)|\b(std::)?cin\s*\.\s*(sync\s*\(\s*\)|seekg\s*\([^()]*\)|ignore\s*\([\w:\s]*\.rdbuf\(\)\s*->\s*in_avail\(\)[^()]*\))'
        replace: labgrade_drop_input()
        flags: [-include, <runtime>/compat/drop_input.h]
        note: Let fflush(stdin) or its like drop unread input, which it does not do on Linux.
      - when: 'getche?\s*\((?s:.{0,200})[=!]=\s*(13\b|.\\r)'
        flags: [-DLABGRADE_EVERY_KEY]
        note: Let getch read a line key by key.
      - when: '\b(int|bool)\s+_?kbhit\s*\([\w\s]*\)\s*\{'
        replace: '\0 return 1;'
        note: Let kbhit find a key at once.
      - when: '\bRAND_MAX\b|\brand\s*\(\s*\)([^;]*\b3276[78]\b|\s*;[\s}]*while\b)|\bwhile\b[^;]*=\s*rand\s*\(\s*\)\s*[;)]'
        flags: [-include, <runtime>/compat/short_rand.h]
        note: Made RAND_MAX 32767, as it is on Windows.
      - when: '(\bscanf(?:_s)?\s*\(\s*)("[^"%]*%)l([diu][^"]*")\s*,((?:[^;,()]|\([^;()]*\))+)'
        replace: '\1sizeof(*(\4)) == sizeof(int) ? \2\3 : \2l\3,\4'
        note: Let scanf read %ld into an int, which is as wide as a long on Windows.
      # In brackets, the name is not taken for a use of the stand-in's macro.
      - when: '\b((?:void|int)\s+)(clrscr|text(?:color|background)|gotoxy|clreol|delay|sound|randomize)\s*\('
        replace: '\1(\2)('
        flags: [-DLABGRADE_OWN_CLRSCR]
        note: Accepted a function of its own, such as clrscr, beside the stand-in of that name.
      - when: '([(=,]\s*unsigned)\s+int\s*\('
        replace: '\1('
        note: Accepted the cast unsigned int(x), which standard C++ spells unsigned(x).
      - when: '(\b(?:transform|\w+_of|\w+_if)\s*\([^;]*,\s*)(?:std::)?(to(?:low|upp)er|is(?:alnum|alpha|digit|punct|space))\s*\)'
        replace: '\1::\2)'
        note: Accepted tolower and its kin as arguments, as Visual C++ does.
      - when: '\bfor\s+each\s*\(([^()\n]*?)\s+in\b'
        replace: 'for (\1 :'
        note: Accepted Visual C++'s for each.
      - when: '\bthrow\s+(std::)?exception\s*\(\s*"'
        replace: 'throw std::runtime_error("'
        flags: [-include, stdexcept]
        note: Accepted a message in std::exception, as Visual C++ does.
      - when: '\blocale((?:\s+\w+)?\s*[({]\s*)"[^"]+"'
        replace: 'locale\1"C.UTF-8"'
        note: Stood in for a locale.
      - when: '^[ \t]*#[ \t]*include[ \t]*<(format|print)>'
        replace: '#include "<runtime>/compat/format.h"'
        flags: [-std=gnu++2b]
        note: Stood in for <format> or <print>.
      - when: '[\x{A0}\x1A]'
        replace: ' '
        note: Took no-break spaces and end-of-file marks for spaces.
    retries:
      - when: '‘main’ was not declared'
        flags: [-Dmain=labgrade_main]
        note: Accepted a call of main.
      # <algorithm> makes a global named count ambiguous, so it is kept out if it can be.
      - when: '‘(U?INT_M(AX|IN)|numeric_limits|str(len|cmp|cpy|cat)|pow|sqrt|floor|ceil|log2?|round)’ (was not declared|is not a member)'
        flags: [-include, <runtime>/compat/usual_headers.h]
        note: &usual-headers Included standard headers that the program uses but does not name.
      - when: 'was not declared|is not a member of .std.|does not name a type|incomplete type|no matching function|cannot convert'
        flags: [-include, <runtime>/compat/usual_headers.h, -include, algorithm]
        note: *usual-headers
      - when: '(error: .|\bstd::)(vector|array|chrono|function|\w+_ptr|[io]?stringstream)\b.*(declared|not a member|not name a|incomplete type)'
        flags: [-include, vector, -include, array, -include, chrono, -include, functional,
                -include, memory, -include, sstream]
        note: Included headers, such as <vector>, that come with others on macOS or Windows.
      - when: '\b(random|index|select|gamma|y0|y1)\b.*redeclared as|ambiguating new declaration of .*\brandom\('
        flags: [-include, <runtime>/compat/own_names.h]
        note: &own-names Accepted a name, such as random, that the C library of Linux also uses.
      - when: '\b(pause|link|alarm)\b.*redeclared as|ambiguating new declaration of .*\bpause\('
        flags: [-include, <runtime>/compat/own_pause.h]
        note: Accepted a name, such as pause, that Linux also uses.
      - &more-of-windows
        when: '(error: |undefined reference to |call to |unknown type name ).(min|max|boolean|BOOLEAN|CHAR|INT|LONG|ULONGLONG|ZeroMemory)\b'
        flags: [-DLABGRADE_MORE_OF_WINDOWS]
        note: Stood in for min, max and the type names of windows.h.
      # Visual C++ builds as C++14, which has no std::byte to clash with.
      - when: '‘byte’ (was not declared|does not name)|error: .*\bstd::byte\b'
        flags: [-std=gnu++14, -DLABGRADE_BYTE]
        note: &byte Took byte for the type of windows.h, and not for std::byte.
      - &vendor-library
        when: '(error: |undefined reference to ).((strcpy|strcat|fopen|localtime|ctime|gets|_strlwr|_strupr)_s|gets|sran(d|dom)dev|__(min|max|int32)|_countof|CLK_TCK|errno_t|_?(itoa|cprintf|strlwr|strupr|putch|cputs|flushall)|_setmode|_sleep|randomize|gotoxy|clreol|delay|(no)?sound)\b'
        flags: [-include, <runtime>/compat/vendor_library.h]
        note: Stood in for functions of Visual C++, Turbo C or macOS, such as strcpy_s and gotoxy.
      - when: extra qualification
        flags: [-fpermissive]
        note: Accepted a class's name before a member inside that class, as Visual C++ does.
      - when: forbids declaration of .* with no type
        flags: [-fms-extensions]
        note: Accepted a function with no return type, as MinGW does.
      - when: 'no match for .operator[=!]=.*basic_istream'
        flags: [-std=gnu++98]
        note: Built as C++98.
      - when: 'cannot convert .*basic_istream.* to .bool|reference to .(begin|end|next|prev|array|move|ratio|rank|ref|hash). is ambiguous'
        flags: [-std=gnu++98]
        must_build: true
        note: Built as C++98.
      - when: 'is ambiguous|ISO C\+\+17|forbidden in C\+\+17'
        flags: [-std=gnu++14]
        note: Built as C++14.
      - when: 'C\+\+20|-std=c\+\+20|has no member named .(starts_with|ends_with|contains)|\b(ranges|views|numbers). has not been declared'
        flags: [-std=gnu++20]
        note: Built as C++20.
      - when: 'C\+\+23|has no member named .contains'
        flags: [-std=gnu++2b]
        note: Built as C++23.
    error_referrals: &c-referrals
      - when: '(‘|`)((Get|Set|Read|Write|Fill|Peek|Alloc|Free|Scroll)(Current)?Console\w*|Get(Async)?KeyState|GetSystemMetrics|[GS]etWindow(Long|Pos)\w*|MessageBox[AW]?|mciSendString\w*|ShellExecute\w*|QueryPerformance\w+|LARGE_INTEGER|INPUT_RECORD|LPC?[TW]?STR|(VK|SW|MB|SND|WS|GWL|CONSOLE|ENABLE)_\w+|(str|wcs|mem|get|rand|gmtime|asctime|fscanf|fprintf)\w*_s)(’ (was not declared|does not name|undeclared)|'')'
        reason: &windows It seems to use a part of Windows that the grader has no stand-in for.
      # Windows has too many names to list, so they are known by their parts.
      - when: '(?:error: .|undefined reference to .|unknown type name .)(_\w+|\w*(?:printf|scanf|open|sort|search)_s|cgets|cscanf|u?ltoa|(?:mem|strn)icmp|str(?:n?set|rev)|ungetch|f(?:get|put)char)(?:’ (?:was not declared|does not name|undeclared|is not a member)|’$|’;|'')(?:.*did you mean ‘(\w+))?'
        unless: &declared '(?i)\b(void|int|bool|char|string|double|float|long|short|unsigned|auto|struct|class|enum|define)[\s*&]+([^;(){}\n]*,[\s*&]*)?<name>\b'
        reason: *windows
      - when: '(?:error: .|undefined reference to .|unknown type name .)([A-Z]\w*(?:Window|Console|Memory|Cursor|System|Process|Thread|File|Handle|Object|Event|Mutex|Pixel|Brush|Rect|Clipboard|Module|Library|LastError|UserName|ComputerName|Sound|Font|DC|CP)(?:[A-Z]\w*)?|(?:SWP|SC|MF|WM|SM|CP|STD|HWND|DISABLE|COMMON_LVB|GENERIC)_\w+|\w+_(?:INFO(?:EX)?|EVENT|RECORD)|LP[A-Z]+|H(?:DC|PEN|BRUSH|FONT|INSTANCE|MODULE|RESULT)|U?(?:CHAR|SHORT|LONG|INT)\d*|WCHAR|FLOAT|VOID|COLORREF|RGB|POINT|FILETIME|MAX_PATH|INFINITE|UNLEN|(?:mci|snd)[A-Z]\w+|time\w+Period|lstr\w+|(?:keybd|mouse)_event)(?:’ (?:was not declared|does not name|undeclared)|’$|’;|'')(?:.*did you mean ‘(\w+))?'
        source: &on-windows '(?i)include\s*[<"](windows\.h|stdafx\.h|pch\.h|mmsystem\.h)'
        unless: *declared
        reason: *windows
      - when: 'No such file.*\n.*#\s*include\s*<\w+\.h>'
        source: *on-windows
        reason: *windows
      - when: 'error: (jump to label|cannot bind non-const lvalue reference of type .(std::|[A-Z])|taking address of rvalue|need .typename|.tr1. (in namespace|does not name|has not been)|.System. is not a namespace|.constexpr. needed for in-class)'
        reason: It is not standard C++, but Visual C++ may accept it.
      - when: 'redeclaration of C\+\+ built-in type|expected constructor, destructor|error: .[ijk]. was not declared'
        source: '(?i)<(iostream|dos)\.h>|\b(clrscr|randomize)\(\);'
        reason: It is written for a compiler from before standard C++, which may accept it.
      - when: 'fatal error: (format|print|fmt/format\.h): No such|error: .(nullptr|constexpr). undeclared'
        reason: &newer It seems to need a newer version of its language than the grader has.
      - when: 'fatal error: (n?curses\.h|graphics\.h|conio2\.h|atl\w+\.h|afx\w*\.h|(boost|SFML|mach|CoreFoundation)/\S+): No such|.strlc(py|at)(. was not declared|'')'
        reason: &no-library It needs a library that the grader does not have.
      - &polling
        when: &endless 'A loop in it does not end|stood still'
        source: '\b(O_NONBLOCK|O_NDELAY|FIONREAD|FD_SET|POLLIN|select\.select|msvcrt\.kbhit)\b|VMIN\s*\]\s*=\s*0'
        reason: &polls It may be polling the keyboard, and the grader types only when a program waits.

  c:
    name: C
    comment: *slashes
    remark: *c-remark
    keywords: *c-keywords
    extensions: [.c]
    companions: [.h]
    entry: *c-main
    tools: {gcc: gcc}
    optional_tools: *gold
    least_program: int main(void) {}
    # Since version 14, gcc needs -fpermissive to accept a call with no declaration.
    build:
      [gcc, -std=gnu17, -fpermissive, -O0, -g1, -w, -pipe, -fno-pie, -no-pie, -fuse-ld=gold,
       -fno-use-linker-plugin, -fmax-errors=20,
       <flags>, <includes>, -x, c, <sources>, -lm, -o, <build>/program]
    facts:
      [<runtime>/labgrade-clang-facts, <build>/facts.tsv, <sources>, --, -x, c, -std=gnu17,
       -Wall, -Wextra, -Wshadow, -Wimplicit-fallthrough, -Wunreachable-code-aggressive,
       -Wno-implicit-function-declaration, -Wno-implicit-int, -Wno-error=int-conversion,
       <flags>, <includes>]
    run: [<build>/program]
    locate: [addr2line, -e, <program>]
    tells_its_place: true
    environment: *native
    error_line: *gcc-error
    single_keys: *keys
    repairs: *c-repairs
    fallbacks: *c-fallbacks
    retries:
      - when: 'undeclared|unknown type name|implicit declaration'
        flags: [-include, <runtime>/compat/usual_headers.h]
        note: *usual-headers
      - when: 'too many arguments to function .random\b'
        flags: [-DLABGRADE_TURBO_RANDOM, -include, <runtime>/compat/vendor_library.h]
        note: Stood in for Turbo C's random.
      - when: '(conflicting types for|static declaration of) .(random|index|select|getline)\b|\b(random|index|select|gamma|y0|y1)\b.*redeclared as'
        flags: [-include, <runtime>/compat/own_names.h]
        note: *own-names
      - when: 'undefined reference to .(_?getche?|_?kbhit|clrscr)\b'
        flags: [-include, <runtime>/compat/conio.h]
        note: Stood in for conio.h.
      - when: 'undefined reference to .(Sleep|Beep)\b'
        flags: [-include, <runtime>/compat/windows.h]
        note: Stood in for windows.h.
      - when: multiple definition of
        flags: [-fcommon]
        note: Accepted a variable that several files define, as older compilers do.
      - when: 'unknown type name .byte\b'
        flags: [-DLABGRADE_BYTE]
        note: *byte
      - *more-of-windows
      - *vendor-library
    error_referrals: *c-referrals

  java:
    name: Java
    comment: *slashes
    remark: *c-remark
    keywords: >
      if else while do switch case default break continue return try catch int long char boolean
      double float void final static public private class new true false null String Math Random
      Scanner System nextInt next nextLine equals equalsIgnoreCase charAt main
    extensions: [.java]
    entry: '\bvoid\s+main\s*\('
    declares: '\b(?:class|interface|enum|record)\s+([\pL_$][\pL\d_$]*)'
    tools: {java: default-jdk-headless, javac: default-jdk-headless}
    prepare:
      [javac, -J-XX:TieredStopAtLevel=1, -J-XX:+UseSerialGC, -J-XX:-UsePerfData,
       -XDstringConcat=inline, -XDignore.symbol.file, -d, <prepared>, -sourcepath, <runtime>/java,
       <runtime>/java/labgrade/Build.java, <runtime>/java/labgrade/Run.java,
       <runtime>/java/labgrade/TimeUnit.java]
    build:
      [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -XX:-UsePerfData, -Xmx512m, -cp, <prepared>,
       labgrade.Build, <source>, <build>, <provided>, <main>, <sources>]
    resident_build: labgrade.Build
    run:
      [java, -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -XX:-UsePerfData, -Xmx256m,
       -Dfile.encoding=UTF-8, -Duser.language=en, -Duser.country=US, -Djava.awt.headless=true,
       -cp, <prepared>, labgrade.Run, <build>]
    error_line: &plain-error '^(.+?):(\d+): error: (.*)'
    tells_its_place: true
    extra_cpu_seconds: 1
    runs: 80
    repairs:
      - when: '(new\s+ProcessBuilder|\.exec)\s*\(\s*(?:new\s+String\s*\[\s*\]\s*\{\s*)?"(cmd|cls|clear)\b[^)]*\)'
        replace: '\1("true")'
        note: &no-clearing Left out a command that clears the screen.
      - when: '^[ \t]*(public\s+)?void\s+main\s*\('
        note: It has a main that is not static. Before Java 25, java cannot start a program there.
    fallbacks:
      - when: '^[ \t]*import\s+(static\s+)?((com\.)?sun|jdk|javafx|org|java\.security\.acl|javax\.(xml|annotation|jws|activation|transaction|rmi))\.[\w.*]+\s*;'
        replace: ' '
        note: Left out an import that the program does not use.
      - when: '\bIO\.print'
        replace: System.out.print
        note: &java-io Stood in for the class IO of Java 25.
      - when: '\bIO\.readln\s*\(\s*\)'
        replace: System.console().readLine()
        note: *java-io
      - when: '\bIO\.readln\s*\('
        replace: 'System.console().readLine("%s", '
        note: *java-io
    error_referrals:
      - &data-file
        when: FileNotFound|NoSuchFileException|ENOENT
        reason: It reads a file of its own, and programs run in an empty folder.
      - when: *endless
        source: '\.available\s*\(\s*\)\s*(==\s*0|<)|!\s*\w+\.ready\s*\('
        reason: *polls
      - when: HeadlessException
        reason: &window It opens a window, which the grader cannot use.
      - when: 'package (com|org|sun|jdk|javafx)\.\S+ (does not exist|is not visible)'
        reason: *no-library
      - when: 'preview feature|''_'' is a keyword|^import module |record expected\n(static )?void main\(|Duration cannot be converted to long|symbol: +method (getFirst|getLast|removeFirst|removeLast|clamp)\(.*\n.*\b(\w*List<|Math\b)'
        reason: *newer
    source_referrals:
      # The first group steps over block comments.
      - when: '\A((?:[^/]|/[^*]|/\*(?s:.*?)\*/)*\n)?[^/*"\n]*\b(JOptionPane\s*\.|new\s+JFrame|extends\s+(JFrame|Application)\b)'
        reason: *window

  python:
    name: Python
    comment: &hash '^\s*(#|""")'
    remark: '#.*|^[ \t]*(?:import|from)\b.*|"""(?s:.*?)"""'
    keywords: >
      if elif else while in not and or break continue return def class try except global True
      False None input int str len randint strip
    extensions: [.py]
    tools: {python3: python3}
    least_program: pass
    build: [python3, -I, -B, <runtime>/python/check.py, <flags>, <sources>]
    run: [python3, -B, -s, <runtime>/python/run.py, <source>/<main>, <build>/translated/<main>]
    environment:
      LD_PRELOAD: <runtime>/native/libchance.so
    error_line: *plain-error
    tells_its_place: true
    runs: 300
    single_keys: *keys
    repairs:
      - when: '\b(run|call|check_call|Popen)\(\s*(\[\s*["''](cmd|cls)\b[^\]\n]*\]|["''](cmd /c )?cls["''])\s*([,)])'
        replace: '\1("true"\5'
        note: *no-clearing
      - when: '\basyncio\.sleep\('
        replace: '(lambda *_: asyncio.sleep(0))('
        note: Sleeps were skipped.
      - when: '\bseed\(\s*((?:datetime\.)+now\(\))\s*\)'
        replace: 'seed(str(\1))'
        note: Accepted a date as a seed, as Python did before 3.11.
    fallbacks:
      - when: '(\bTimer\(|\.wait\()\s*(?:timeout\s*=\s*)?[\w.]+'
        replace: '\1 0'
        note: Timed waits were skipped.
      - when: '\btime\.clock\('
        replace: time.perf_counter(
        note: Stood in for time.clock, which Python had before 3.8.
      - when: '\bwhile\s+msvcrt\.kbhit\(\)\s*:'
        replace: 'while False:'
        note: Left out a loop that drops keys that were typed ahead.
      # Under its own name, msvcrt would make the standard library take Linux for Windows.
      - when: '\b(msvcrt|winsound)\b'
        replace: labgrade_\1
        note: Stood in for msvcrt or winsound, which only Windows has.
    retries:
      - when: &python-2 '^.* is Python 2$'
        flags: [--translate-into, <build>/translated]
        note: Translated it from Python 2.
    source_referrals:
      - when: '^\s*(import|from)\s+(tkinter|Tkinter|pygame|turtle)\b'
        reason: *window
    error_referrals:
      - *data-file
      - *polling
      - when: *python-2
        reason: >-
          It is written in Python 2, and was not translated to Python 3. That takes valid Python 2,
          repairs turned on, and the package python3-fissix.
      - when: after translation,
        reason: It is written in Python 2, and the translation to Python 3 may be at fault.
      - when: ModuleNotFoundError|no attribute 'windll'|'labgrade_(msvcrt|winsound)'
        reason: *no-library
      - when: 'f-string(: unmatched .[\[(]|: expecting .\}| expression part cannot include)|invalid syntax\ntype \w+ ='
        reason: *newer
      - when: '''time'' has no attribute ''clock''|unsupported locale setting|Population must be a sequence|\bIDLE\b'
        reason: It needs another version or set-up of Python than the grader has.

  ruby:
    name: Ruby
    comment: *hash
    remark: '#.*|^=begin(?s:.*?)^=end'
    keywords: >
      if elsif else unless while until loop do case when break next return def class true false
      nil gets chomp to_i each rand downcase strip
    extensions: [.rb]
    tools: {ruby: ruby}
    least_program: exit
    build: [ruby, --disable-gems, -c, <main>]
    run: [ruby, --disable-gems, -r, <runtime>/ruby/prelude.rb, <source>/<main>]
    error_line: '^(?:\S*ruby: )?(.+?):(\d+): (.*)'
    runs: 200
    single_keys: *keys
    error_referrals:
      - *data-file
      - when: *endless
        source: '\b(IO\.select|read_nonblock|wait_readable)\b|\.ready\?'
        reason: *polls
      - {when: LoadError, reason: *no-library}
      - {when: 'variable or method .it\b|uninitialized constant (\w+::)?Data\b', reason: *newer}

  perl:
    name: Perl
    comment: *hash
    remark: '#.*|^[ \t]*use\b.*'
    keywords: >
      if elsif else unless while until do foreach last next return sub my eq ne STDIN chomp int
      rand lc
    extensions: [.pl, .perl]
    companions: [.pm]
    tools: {perl: perl}
    least_program: exit;
    build: [perl, -I., -c, <main>]
    run: [perl, -I, <runtime>/perl, -MPrelude, -I, <source>, <source>/<main>]
    environment:
      LD_PRELOAD: <runtime>/native/libchance.so
    error_line: '^()()(.* at .+? line \d+.*)'
    error_referrals:
      - when: *endless
        source: '\b(can_read|O_NONBLOCK|blocking\(0|fileno\W*STDIN|ReadKey\W+-1)\b'
        reason: *polls
      - {when: Can't locate .* in @INC, reason: *no-library}
      - {when: Perl v\S+ required, reason: *newer}
    fallbacks:
      - when: '^[ \t]*use\s+v5\.(3[7-9]|[4-9]\d)[.\d]*\s*;'
        replace: use v5.36;
        note: Ran it as Perl 5.36.
      - when: '^[ \t]*use\s+Win32::Console::ANSI\s*;'
        replace: ' '
        note: Left out Win32::Console::ANSI, which only turns colours on.
    runs: 1000

  javascript:
    name: JavaScript
    comment: *slashes
    remark: *c-remark
    keywords: >
      if else while do switch case break continue return function async await class new true false
      null Math floor parseInt Number prompt toLowerCase
    extensions: [.js, .mjs, .cjs, .html, .htm, .pde, .pjs]
    entry: '\b(function|var|let|const|void)\s|\bprompt\s*\(|<script'
    tools: {node: nodejs}
    least_program: let a;
    build: [node, <runtime>/node/run.js, --check, <source>/<main>]
    # The memory reducer's timer would make a wait for input look like a wait for time.
    run: [node, --no-memory-reducer, --no-warnings, <runtime>/node/run.js, <source>/<main>]
    environment:
      NODE_PATH: <runtime>/node/modules
    error_line: '^(.+?):(\d+)\n(?s:.*?)^(\w*Error: .*)'
    extra_cpu_seconds: 0.5
    runs: 150
    single_keys: *keys
    error_referrals:
      - *data-file
      - {when: *endless, source: '\b(EAGAIN|O_NONBLOCK)\b', reason: *polls}
      - {when: Cannot find (module|package), reason: *no-library}
      - {when: several buttons, reason: The grader cannot choose among the buttons of a web page.}
      - when: '\b(groupBy|withResolvers|toSorted|toReversed|styleText) is not a function'
        reason: *newer
    repairs:
      - when: '\bexecSync\(\s*.(cls|clear|pause)\b[^"''`\n]*["''`]'
        replace: 'execSync("true"'
        note: *no-clearing
      - when: 'from\s+.(prompt-sync|readline-sync).'
        replace: 'from "<runtime>/node/modules/\1.js"'
        note: Stood in for an input package.
    source_referrals:
      - when: '^\s*(void\s+(setup|draw)\s*\(|(var\s+)?(draw|mouseClicked)\s*=\s*function)|\bcreateCanvas\s*\(|\bnew\s+Processing\s*\(|processing(\.min)?\.js'
        reason: It is a Processing.js sketch, which needs a window.
      - when: '^[^/\n]*\bdocument\.(getElement|querySelector|createElement|addEventListener)'
        reason: It is played on a web page, which the grader cannot use.

  yabasic:
    name: Yabasic
    comment: &remark '(?i)^\s*\d*\s*(rem\b|//|#|'')'
    remark: &basic-remark '(?i)\brem\b.*|//.*|^\s*#.*|^\s*\d+'
    keywords: &basic-keywords >
      if then else endif while wend repeat until to next goto gosub return sub end input and or
      not int ran rnd
    extensions: [.yab, .bas]
    dialect: '(?i)^\s*(endif|fi|repeat|until)\b|\bran\s*\(|^\s*(//|#)'
    tools: {yabasic: yabasic}
    # --check parses without running, and fails only on a syntax error.
    build: [yabasic, --check, <source>/<main>]
    error_line: '^---Error(?: in (.*?), line (\d+))?:\s+(?:---Error: )?(.*)'
    run: [yabasic, <source>/<main>]
    environment:
      LD_PRELOAD: <runtime>/native/libchance.so
    crash_output: '^---Error(?: in .*?, line (\d+))?:\s+(?:---Error: )?(.*)'
    runs: 1000
    single_keys: '(?i)\binkey\$'
    repairs:
      - when: '(?i)^((?:(?:[^"\n]|"[^"\n]*")*?(?::|\bthen))?[ \t]*)clear screen\b'
        replace: '\1print'
        note: Left out clear screen.
      - when: '(?i)\bprint\s+(reverse\b\s*(colou?r\s*\([^()\n]*\))?|colou?r\s*\([^()\n]*\))'
        replace: 'print '
        note: Left out colours.
      - when: '(?i)\binkey\$(\s*\(\s*\))?'
        replace: labgrade_key$()
        note: &lines-for-keys Read a line for each key.
      - when: '(?s)\A.*labgrade_key\$.*'
        replace: |
          \0
          sub labgrade_key$()
            local typed$
            line input "" typed$
            if (typed$ = "") return "enter"
            return left$(typed$, 1)
          end sub
        note: *lines-for-keys
    source_referrals:
      - when: '(?i)^\s*open window\b|^[^/#"\n]*\binkey\$\s*\(\s*[^\s)]|\bprint\b[^"\n]*(\bat|@)\s*\('
        reason: It draws on the whole screen or in a window, which the grader cannot use.

  bwbasic:
    name: BASIC
    comment: *remark
    remark: *basic-remark
    keywords: *basic-keywords
    extensions: [.bas]
    tools: {bwbasic: bwbasic}
    run: [bwbasic, <source>/<main>]
    environment:
      LD_PRELOAD: <runtime>/native/libchance.so
    banner: '\A(?s:.*?)Volkoff\s*'
    exit_prompt: 'bwBASIC: \z'
    crash_output: '^ERROR in line (\d+): (.*)'
    runs: 1000
    repairs:
      # bwbasic hands CLS, and every line after it, to the shell.
      - when: '(?i)^([ \t]*\d*[ \t]*)CLS[ \t]*:[ \t]*(\w)'
        replace: '\1\2'
        note: Left out CLS.
      - when: '(?i)^(\s*\d*\s*)CLS\b'
        replace: '\1PRINT'
        note: Left out CLS.
      - when: '^([ \t]*\d*[ \t]*)'''
        replace: '\1REM '
        note: &qbasic Rewrote QBasic's forms for bwbasic.
      - when: '^((?:[^"''\n]|"[^"\n]*")*?)[ \t]*''.*'
        replace: '\1'
        note: *qbasic
      - when: '(?i)^([ \t]*\d*[ \t]*)RANDOMIZE[ \t]*$'
        replace: '\1RANDOMIZE TIMER'
        note: Seeded RANDOMIZE from the clock.
      # bwbasic ignores the condition of LOOP WHILE, and cannot negate a comparison of strings.
      - when: '(?i)^[ \t]*LOOP WHILE ([^:\n]*)'
        replace: |-
          IF \1 THEN
          labgrade = 0
          ELSE
          labgrade = 1
          END IF
          LOOP UNTIL labgrade = 1
        note: *qbasic
      - when: '(?i)^([ \t]*\d*[ \t]*)DIM\b[^(:\n]*\bAS (INTEGER|LONG|SINGLE|DOUBLE)[ \t]*$'
        replace: '\1REM'
        note: *qbasic
      - when: '(?i)^([ \t]*\d*[ \t]*)(SLEEP|_DELAY|COLOR|BEEP|KEY OFF|_TITLE)\b[^=:\n]*$'
        replace: '\1REM'
        note: Left out sleeps, colours and sounds.
    source_referrals:
      - when: '(?i)^(?:[^"''\n]|"[^"\n]*")*\b(([UL]CASE|[LR]TRIM|INPUT)\$\(|INKEY\$)|^[ \t]*(CONST |DECLARE |DIM SHARED |DIM .* AS STRING|SCREEN \d|\d+[ \t]+LOOP WHILE )'
        reason: It uses parts of QBasic that bwbasic lacks.

  elixir:
    name: Elixir
    comment: *hash
    remark: '#.*|"""(?s:.*?)"""'
    keywords: >
      def defp defmodule use if else unless case cond when with fn true false nil GenServer
      Supervisor Enum call cast reply noreply ok init handle_call handle_cast start_link rand
      uniform div
    extensions: [.ex]
    companions: [.exs]
    project: true
    tools: {elixir: elixir, elixirc: elixir}
    prepare:
      [elixirc, -o, <prepared>, <runtime>/elixir/build.ex, <runtime>/elixir/game.ex,
       <runtime>/elixir/probe.ex, <runtime>/elixir/rand.ex, <runtime>/elixir/screen.ex,
       <runtime>/elixir/servers.ex]
    build:
      [elixir, -pa, <prepared>, -e, Labgrade.Build.main(System.argv()), --, <build>, <sources>]
    probe: [elixir, -pa, <prepared>, -e, Labgrade.Probe.main(System.argv()), --, <build>]
    environment:
      ERL_FLAGS: +S 1:1 +SDcpu 1:1 +SDio 1 +sbwt none +sbwtdcpu none +sbwtdio none -noinput
    # Newer versions put a line that gives no cause above the error.
    error_line: '^(?:\*\* .*(?::\d+:|been logged\))\n(?s:.*?)^)?(.+?):(\d*): error: (.*)|^()()\*\* (.*)'
    repairs:
      - when: '(\bProcess|:timer)\.sleep\b'
        replace: Labgrade.Game.sleep
        note: Sleeps were skipped.
      - when: '\bSystem\.(halt|stop)\b|:erlang\.halt\b|:init\.stop\b'
        replace: Labgrade.Game.halt
        note: Stopping the system ended only the game.

package statement

// symbols are commands that stand for text.
var symbols = map[string]string{
	"%": "%", "$": "$", "&": "&", "#": "#", "_": "_", "{": "{", "}": "}", "": "",
	" ": " ", "\n": " ", "\t": " ", ",": "\u202f", ";": " ", ":": " ", "!": "", "-": "", "/": "", "@": "",
	"quad": "\u2003", "qquad": "\u2003\u2003", "enspace": "\u2002", "thinspace": "\u202f", "space": " ", "hfill": " ",
	"ldots": "…", "dots": "…", "textellipsis": "…", "textendash": "–", "textemdash": "—", "slash": "/",
	"textbackslash": `\`, "textasciitilde": "~", "textasciicircum": "^", "textunderscore": "_", "textbar": "|",
	"textless": "<", "textgreater": ">", "textbraceleft": "{", "textbraceright": "}", "textasteriskcentered": "*",
	"textquotesingle": "'", "textquotedbl": `"`, "lq": "‘", "rq": "’", "textquoteleft": "‘", "textquoteright": "’",
	"textquotedblleft": "“", "textquotedblright": "”", "guillemotleft": "«", "guillemotright": "»",
	"textdegree": "°", "textbullet": "•", "texttimes": "×", "textvisiblespace": "␣", "checkmark": "✓", "dag": "†", "S": "§", "P": "¶",
	"copyright": "©", "textcopyright": "©", "textregistered": "®", "texttrademark": "™",
	"textdollar": "$", "pounds": "£", "euro": "€", "texteuro": "€", "LaTeX": "LaTeX", "TeX": "TeX",
	"aa": "å", "AA": "Å", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ", "o": "ø", "O": "Ø", "ss": "ß", "l": "ł", "L": "Ł",
	"i": "ı", "j": "ȷ", "th": "þ", "TH": "Þ", "dh": "ð", "DH": "Ð",
}

// accents gives each one's combining character.
var accents = map[string]string{
	"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", "=": "\u0304", "u": "\u0306", ".": "\u0307", `"`: "\u0308",
	"r": "\u030a", "H": "\u030b", "v": "\u030c", "d": "\u0323", "c": "\u0327", "k": "\u0328", "b": "\u0331",
}

// fonts take an argument, and fontSwitches hold to the end of their group. Both give an HTML tag.
var (
	fonts = map[string]string{
		"textbf": "strong", "emph": "em", "textit": "em", "textsl": "em", "texttt": "code", "underline": "u", "uline": "u",
		"sout": "del", "textsuperscript": "sup", "textsubscript": "sub",
	}
	fontSwitches = map[string]string{
		"bf": "strong", "bfseries": "strong", "em": "em", "it": "em", "itshape": "em", "sl": "em", "slshape": "em",
		"tt": "code", "ttfamily": "code",
	}
)

var headings = map[string]int{"section": 2, "subsection": 3, "subsubsection": 4, "paragraph": 4}

// layout lists commands that only place or dress text, with how many arguments hold no text.
// An argument after those is then read as an ordinary group.
var layout = map[string]int{
	"noindent": 0, "indent": 0, "centering": 0, "raggedright": 0, "raggedleft": 0, "maketitle": 0, "protect": 0, "relax": 0, "xspace": 0,
	"newpage": 0, "clearpage": 0, "pagebreak": 0, "nopagebreak": 0, "smallskip": 0, "medskip": 0, "bigskip": 0, "vfill": 0,
	"nextsample": 0, "remainingsamples": 0, "hline": 0, "toprule": 0, "midrule": 0, "bottomrule": 0, "hrule": 0,
	"tiny": 0, "scriptsize": 0, "footnotesize": 0, "small": 0, "normalsize": 0, "large": 0, "Large": 0, "LARGE": 0, "huge": 0, "Huge": 0,
	"rm": 0, "sf": 0, "sc": 0, "rmfamily": 0, "sffamily": 0, "scshape": 0, "upshape": 0, "mdseries": 0, "normalfont": 0,
	"textrm": 0, "textsf": 0, "textsc": 0, "textup": 0, "textmd": 0, "textnormal": 0, "text": 0,
	"mbox": 0, "hbox": 0, "fbox": 0, "centerline": 0, "num": 0,
	"documentclass": 1, "usepackage": 1, "pagestyle": 1, "thispagestyle": 1, "graphicspath": 1, "lstset": 1,
	"vspace": 1, "hspace": 1, "phantom": 1, "cline": 1, "color": 1, "textcolor": 1, "colorbox": 1, "cellcolor": 1, "rowcolor": 1,
	"parbox": 1, "scalebox": 1, "raisebox": 1, "end": 1,
	"setlength": 2, "addtolength": 2, "setcounter": 2, "resizebox": 2, "rule": 2, "multirow": 2, "definecolor": 3,
}

// frames lists the environments that only place their body, with how many arguments they take.
var frames = map[string]int{
	"document": 0, "center": 0, "flushleft": 0, "flushright": 0, "small": 0, "footnotesize": 0, "large": 0, "samepage": 0,
	"figure": 0, "table": 0, "minipage": 1, "multicols": 1, "subfigure": 1, "wrapfigure": 2, "wraptable": 2,
}

// floats names the frames whose captions are numbered.
var floats = map[string]string{"figure": "Figure", "wrapfigure": "Figure", "table": "Table", "wraptable": "Table"}

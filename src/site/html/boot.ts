// The one inline script. It runs before the first paint and before any other file is asked for, in
// syntax that the oldest browsers can read.

/** Some hosts serve `/lights-out/` as `/lights-out`, and would undo a redirect. */
const ADD_SLASH = `if(!/\\/$|\\.html$/.test(location.pathname)&&page.dataset.root[0]==".")
history.replaceState(history.state,"",location.pathname+"/"+location.search+location.hash)`;

/**
 * The wrong theme or language never flashes. The browser's language is followed only on arrival, so
 * that the switch works even where nothing can be stored.
 */
const APPLY_SETTINGS = `try{saved=JSON.parse(localStorage["fewest:settings:site"])||saved}catch(error){}
page.dataset.theme=saved.theme||"system";if(self!==top)page.dataset.framed="";
if(page.lang=="en"&&/^ko/.test(saved.language||navigator.language)&&!/\\/ko(\\/|$)/.test(document.referrer))
location.replace(page.dataset.ko+location.hash)`;

/** After a reload under the boss cover, nothing shows until the cover is back. */
const STAY_COVERED = `page.hidden=name=="covered"`;

/**
 * The page's script has run if it has set `letters`. The two features tell Chrome 120, and Firefox 128
 * and Safari 17.4, from the versions before them.
 */
const REPORT_OUTDATED = `addEventListener("load",function(){page.hidden=false;
if(page.dataset.letters&&URL.canParse&&CSS.supports("content",'""/""'))return;
var note=document.getElementById("outdated");note.setAttribute("role","alert");note.hidden=false})`;

export const BOOT_SCRIPT = `(function(page,saved){${[ADD_SLASH, APPLY_SETTINGS, STAY_COVERED, REPORT_OUTDATED].join(";")}})(document.documentElement,{})`;

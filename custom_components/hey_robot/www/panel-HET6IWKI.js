import{a as E}from"./chunk-T4ZLCKD3.js";import{b as S}from"./chunk-MIX2SYB2.js";import"./chunk-UPZDTTF7.js";import"./chunk-5EA3WBZQ.js";import{A as k,a as s,b as m,d as t,e as p,h as u,j as b,m as r,q as l,r as y,u as $,v as c,w as x,y as d,z as w}from"./chunk-RHHQJPDW.js";var j=m(":host{display:flex;flex-direction:column;min-height:100dvh;background:var(--table);font-size:16px}.bar{flex:none;gap:0;height:var(--header-height, 56px);padding:0 .3em;border-bottom:1px solid var(--line);background:var(--surface)}.bar .round{box-shadow:none}h1{padding:0 1em;white-space:nowrap}nav{display:flex;align-self:stretch;overflow-x:auto}a{display:grid;place-items:center;padding:0 .9em;color:var(--soft);font-weight:700;white-space:nowrap;text-decoration:none;outline-offset:-3px}a[aria-current=page]{box-shadow:inset 0 -3px #6f55ff;color:var(--ink)}hey-robot-game{flex:1 0 auto}.page{width:min(100%,52em);margin:0 auto;padding:1.2em .8em}@media(width<600px){h1{position:absolute;clip-path:inset(50%)}a{flex:1;padding:0 .25em;font-size:min(.9em,4vw)}}");var _=m("dialog{width:100vw;max-height:100dvh;padding:0;border-radius:0}dialog>div{overflow:auto;background:var(--primary-background-color);outline:0}hey-robot-game{min-height:100dvh}.round{position:fixed;top:.3em;right:.3em;font-size:.75em}.join{display:grid;width:6.8em;text-align:center}.join>:not(hey-robot-join-code){font-size:.65em}");var h=class extends ${firstUpdated(){setTimeout(()=>this.find("dialog > div")?.requestFullscreen?.().catch(()=>{}))}render(){let{session:a}=this,o=S(a.guestList),e=t`<hey-robot-join-code .url=${o}>${r("scan_short")}</hey-robot-join-code>`,n=()=>this.attempt(a.send("invite"));return t`<dialog ${w} aria-label=${r("tv_view")} @close=${()=>this.dispatchEvent(new Event("closed"))}>
<div tabindex="-1" autofocus>
<hey-robot-game layout="tv" .session=${a}>
<div class="join">
${o?this.onDemand(()=>import("./join-code-UI537NNC.js"),e):p}
${!o&&a.runsGame?t`<button class="chip" @click=${n}>${r("show_code")}</button>`:p}
${y(this.error)}
</div>
</hey-robot-game>
${d("close",r("close"),k)}
</div>
</dialog>`}};h.styles=[c,_],h=s([l("hey-robot-tv")],h);var z=["play","packs","history","print"],D={packs:()=>import("./packs-KNGRUONY.js"),history:()=>import("./history-RPKZFJYB.js"),print:()=>import("./print-IBE5UOQI.js")},i=class extends E{constructor(){super();this.narrow=!1;this.route={prefix:"/hey-robot",path:""};x(this)}get page(){return[...z,"tv"].find(o=>this.route.path===`/${o}`)??"play"}render(){let{page:o,hass:e}=this,n=()=>this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0}));return t`<div class="bar row spread">
${this.narrow||e.dockedSidebar==="always_hidden"?d("list",e.localize("ui.sidebar.sidebar_toggle"),n):p}
<h1>Hey Robot</h1>
<nav class="grow" aria-label="Hey Robot">
${z.map(g=>t`<a href="${this.route.prefix}/${g}" aria-current=${g===o?"page":"false"}>${r(`tab_${g}`)}</a>`)}
</nav>
${d("tv",r("tv_view"),()=>this.go("tv"))}
</div>
${b(this.loadedLanguage,this.content(o))}`}content(o){let{session:e}=this;if(o==="play"||o==="tv")return o==="tv"?t`<hey-robot-tv .session=${e} @closed=${()=>this.go("play")}></hey-robot-tv>`:t`<hey-robot-game .session=${e}></hey-robot-game>`;if(!e.game)return t`<p class="page" role="status">${r("connecting")}</p>`;let n={packs:t`<hey-robot-packs class="page" .session=${e}></hey-robot-packs>`,history:t`<hey-robot-history class="page" .session=${e}></hey-robot-history>`,print:t`<hey-robot-print class="page" .session=${e}></hey-robot-print>`};return this.onDemand(D[o],n[o])}go(o){history.pushState(null,"",`${this.route.prefix}/${o}`),dispatchEvent(new CustomEvent("location-changed",{detail:{}}))}};i.styles=[c,j],s([u({type:Boolean})],i.prototype,"narrow",2),s([u({attribute:!1})],i.prototype,"route",2),i=s([l("hey-robot-panel")],i);export{i as Panel};

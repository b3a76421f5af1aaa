import{a as K,b as F,c as H,d as O,e as W}from"./chunk-ZCR6S4O2.js";import{a as C}from"./chunk-KQ3QSA26.js";import{A as u,C as y,D as I,E as U,F as M,G as N,I as q,J as G,a as r,b as k,d as o,f as d,g as R,i as z,j as h,p as T,q as f,r as b,u as x,v as L,x as i,y as B,z as D}from"./chunk-LHJ6RUUK.js";var J=(m,p,t)=>t.length?o`<h2>${i(m)}</h2>
<div class="box"><table aria-label=${i(m)}>
<thead><tr>${p.map(e=>o`<th>${i(e)}</th>`)}</tr></thead>
<tbody>${t.map(([e,...s])=>o`<tr><th scope="row">${e}</th>${s.map(a=>o`<td>${a}</td>`)}</tr>`)}</tbody>
</table></div>`:d,g=class extends x{constructor(){super(...arguments);this.popup=d;this.closePopup=()=>{this.popup=d}}async firstUpdated(){let{session:t}=this;[this.history,this.setup]=await this.attempt(Promise.all([t.send("get_history"),t.send("get_setup")]))??[]}get isAdmin(){return this.session.viewer.role==="admin"}render(){if(!this.history)return b(this.error);let{games:t,teams:e,coop:s}=this.history,a=this.setup&&q(this.setup),c=(n,w)=>w?.find(l=>l.id===n)?.name??n??"–";return o`<div class="stack page">
${b(this.error)}
${J("team_records",["team","games","wins","best_score"],e.map(({name:n,games:w,wins:l,best_score:E})=>[n,w,l,E]))}
${J("coop_records",["pack","robot","best_score"],s.map(({pack:n,robot:w,best_score:l})=>[c(n,this.setup?.packs),c(w,a),l]))}
<div class="row spread">
<h2>${i("past_games")}</h2>
${t.length&&this.isAdmin?o`<button class="chip" @click=${()=>this.askToDelete(i("delete_all_confirm"))}>${i("delete_all")}</button>`:d}
</div>
${t.length?o`<ul class="tiles">${t.map(n=>this.tile(n))}</ul>`:o`<p>${i("no_games")}</p>`}
${this.popup}
</div>`}tile({id:t,ended:e,teams:s,winner:a,finished:c}){let n=s.map(l=>`${l.name} ${l.score}`).join(" – ");return o`<li class="box row spread">
<button class="open grow" @click=${()=>{let l=o`<hey-robot-recap .session=${this.session} .gameId=${t}></hey-robot-recap>`;this.popup=M(n,l,this.closePopup)}}>
${s.map((l,E)=>{let j=`${l.name} ${l.score}`;return o`<span class="t${E+1}"><i class="shape"></i> ${a===E+1?o`<mark>${j}</mark>`:j}</span>`})}
<small>${B(e)}${c?"":` · ${i("unfinished")}`}</small>
</button>
${this.isAdmin?y("trash",i("delete_named",{name:n}),()=>this.askToDelete(i("delete_confirm",{name:n}),t)):d}
</li>`}askToDelete(t,e){let s=async()=>{this.history=await this.attempt(this.session.send("delete_history",{game:e}))??this.history};this.popup=N(t,i("delete"),s,this.closePopup)}};g.styles=[u,C],r([h()],g.prototype,"history",2),r([h()],g.prototype,"setup",2),r([h()],g.prototype,"popup",2),g=r([f("hey-robot-history")],g);var Q=k(":host{display:flex;flex-direction:column;min-height:100dvh;background:var(--table);font-size:16px}.bar{flex:none;gap:0;height:var(--header-height, 56px);padding:0 .3em;border-bottom:1px solid var(--line);background:var(--surface)}.bar .round{box-shadow:none}h1{padding:0 1em;white-space:nowrap}nav{display:flex;align-self:stretch;overflow-x:auto}a{display:grid;place-items:center;padding:0 .9em;color:var(--soft);font-weight:700;white-space:nowrap;text-decoration:none;outline-offset:-3px}a[aria-current=page]{box-shadow:inset 0 -3px #6f55ff;color:var(--ink)}hey-robot-game{flex:1 0 auto}.page{width:min(100%,52em);margin:0 auto;padding:1.2em .8em}@media(width<600px){h1{position:absolute;clip-path:inset(50%)}a{flex:1;padding:0 .25em;font-size:min(.9em,4vw)}}");var X=k("@page{margin:8mm}*{box-sizing:border-box;margin:0;padding:0}body{display:grid;gap:1.3em;padding:2.4em;color:#201a3c;font:1.65vw/1.3 ui-rounded,Roboto,system-ui,sans-serif;overflow-wrap:anywhere}h1{font-size:3em;font-weight:900}small{float:right;font-size:.5em;line-height:3}.grid{display:grid;grid-template-columns:repeat(4,1fr);gap:.8em}.grid li{position:relative;display:grid;place-items:center;height:15.5vw;border:.3vw solid;border-radius:2vw;font-size:clamp(1.6vw,20vw / var(--ems),3.6vw);font-weight:800;text-align:center}.grid b{position:absolute;top:.6vw;right:1.4vw;font-size:2.8vw}.grid span{position:absolute;bottom:1vw;display:flex;gap:.8vw}.grid i{width:3vw;height:3vw;border:.15vw dashed #8a84a8;border-radius:50%}.track{display:flex;border:.3vw solid;border-radius:2vw;font-size:1.2em;font-weight:800;line-height:3.4;list-style:none;text-align:center}.track li{flex:1;white-space:nowrap}.track li+li{border-left:.15vw solid}.track li:first-child,.track li:last-child{flex:2.2}.rules{columns:2;column-gap:3em;padding-left:1.3em}.rules li{margin-bottom:.5em;break-inside:avoid}");var P=16,A=16,tt=4,Y=(m,p)=>Array.from({length:m},(t,e)=>p(e)),et=(m,p)=>o`<style>${X.cssText}</style>
<h1>Hey Robot <small>${m}</small></h1>
<ul class="grid">
${p.map(({word:t,points:e})=>o`<li style="--ems:${K(t)}"><b>${e}</b>${t}<span>${Y(tt,()=>o`<i></i>`)}</span></li>`)}
</ul>
<ol class="track">
<li>${i("track_start")}</li>${Y(A-1,t=>o`<li>${t+1}</li>`)}<li>${A} ${i("track_win")}</li>
</ol>
<p>${i("print_setup")}</p>
${H(F.versus,A)}`,v=class extends x{constructor(){super(...arguments);this.packs=[];this.cards=[]}async firstUpdated(){this.packs=(await this.attempt(this.session.send("get_packs")))?.packs??[];let t=this.packs.filter(e=>e.language===L);this.choose(t.find(e=>e.fixed)??t[0]??this.packs[0])}updated(){let t=this.find("iframe")?.contentDocument;t?.body&&(t.documentElement.lang=L,R(et(this.pack?.name??"",this.cards),t.body))}render(){let{packs:t,pack:e}=this,s=t.map(({id:a,name:c,language:n})=>({id:a,name:`${c} (${D(n)})`}));return this.game.cards.length&&s.unshift({id:"",name:i("current_game")}),o`<div class="stack page">
<div class="row end">
<div class="grow">${G(i("pack"),s,e?.id??"",a=>this.choose(t.find(c=>c.id===a)))}</div>
${e&&!e.fixed?o`<button @click=${()=>this.choose(e)}>${i("shuffle")}</button>`:d}
<button class="primary" @click=${()=>this.find("iframe")?.contentWindow?.print()}>${i("tab_print")}</button>
</div>
${b(this.error)}
<iframe title=${i("sheet")} srcdoc="<!doctype html><title>Hey Robot</title>" @load=${()=>this.requestUpdate()}></iframe>
</div>`}async choose(t){let s=[...(t?await this.attempt(this.session.send("get_pack",{pack:t.id})):this.game)?.cards??[]],a=()=>t?.fixed===!1?Math.floor(Math.random()*s.length):0;this.cards=Array.from({length:P}).flatMap(()=>s.splice(a(),1)),this.pack=t}};v.styles=[u,C],r([h()],v.prototype,"packs",2),r([h()],v.prototype,"pack",2),r([h()],v.prototype,"cards",2),v=r([f("hey-robot-print")],v);var Z=k("dialog{width:100vw;max-height:100dvh;padding:0;border-radius:0}dialog>div{overflow:auto;background:var(--primary-background-color);outline:0}hey-robot-game{min-height:100dvh}.round{position:fixed;top:.3em;right:.3em;font-size:.75em}.join{display:grid;width:6.8em;text-align:center}.join>:not(hey-robot-join-code){font-size:.65em}");var S=class extends x{firstUpdated(){setTimeout(()=>this.find("dialog > div")?.requestFullscreen?.().catch(()=>{}))}render(){let{session:p}=this,t=W(p.guestList),e=()=>this.attempt(p.send("invite"));return o`<dialog ${I} aria-label=${i("tv_view")} @close=${()=>this.dispatchEvent(new Event("closed"))}>
<div tabindex="-1" autofocus>
<hey-robot-game layout="tv" .session=${p}>
<div class="join">
${t?o`<hey-robot-join-code .url=${t}></hey-robot-join-code><b>${i("scan_short")}</b>`:d}
${!t&&p.runsGame?o`<button class="chip" @click=${e}>${i("show_code")}</button>`:d}
${b(this.error)}
</div>
</hey-robot-game>
${y("close",i("close"),U)}
</div>
</dialog>`}};S.styles=[u,Z],S=r([f("hey-robot-tv")],S);var V=["play","packs","history","print"],$=class extends O{constructor(){super(...arguments);this.narrow=!1;this.route={prefix:"/hey-robot",path:""}}get page(){return[...V,"tv"].find(t=>this.route.path===`/${t}`)??"play"}render(){let{page:t,hass:e}=this,s=()=>this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0}));return o`<div class="bar row spread">
${this.narrow||e.dockedSidebar==="always_hidden"?y("list",e.localize("ui.sidebar.sidebar_toggle"),s):d}
<h1>Hey Robot</h1>
<nav class="grow" aria-label="Hey Robot">
${V.map(a=>o`<a href="${this.route.prefix}/${a}" aria-current=${a===t?"page":"false"}>${i(`tab_${a}`)}</a>`)}
</nav>
${y("tv",i("tv_view"),()=>this.go("tv"))}
</div>
${T(this.loadedLanguage,this.content(t))}`}content(t){let{session:e}=this;return t==="play"||t==="tv"?t==="tv"?o`<hey-robot-tv .session=${e} @closed=${()=>this.go("play")}></hey-robot-tv>`:o`<hey-robot-game .session=${e}></hey-robot-game>`:(t==="packs"&&import("./packs-S3FNLVOA.js"),e.game?{packs:o`<hey-robot-packs class="page" .session=${e}></hey-robot-packs>`,history:o`<hey-robot-history class="page" .session=${e}></hey-robot-history>`,print:o`<hey-robot-print class="page" .session=${e}></hey-robot-print>`}[t]:o`<p class="page" role="status">${i("connecting")}</p>`)}go(t){history.pushState(null,"",`${this.route.prefix}/${t}`),dispatchEvent(new CustomEvent("location-changed",{detail:{}}))}};$.styles=[u,Q],r([z({type:Boolean})],$.prototype,"narrow",2),r([z({attribute:!1})],$.prototype,"route",2),$=r([f("hey-robot-panel")],$);export{$ as Panel};
